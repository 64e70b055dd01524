// Examples must bite: alter any rule of any layout, and one of them has to fail.
#include <functional>

#include "base/containers.hpp"
#include "catalog/read_layout.hpp"
#include "catalog/toml_reader.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace boardprint::test {
namespace {

struct Mutation {
  Strings path;
  std::string what;
  std::function<void(Value&)> change;  // removes the value if empty
};

/// Text that quotes a removed rule would fail to fill in, which is no credit to the examples.
void disarm_placeholders(Value& value) {
  std::erase(value.characters, '{');
  for (Value& child : value.children) disarm_placeholders(child);
}

Strings extended(Strings path, const std::string& key) {
  path.push_back(key);
  return path;
}

void mutate_setting(const Value& setting, const Strings& path, std::vector<Mutation>& all) {
  const auto set_text = [&](const std::string& text) {
    all.push_back(
        {path, "set to \"" + text + "\"", [=](Value& value) { value.characters = text; }});
  };
  if (setting.is(Value::Kind::flag)) {
    all.push_back({path, "flipped", [](Value& value) { value.truth = !value.truth; }});
  } else if (setting.is(Value::Kind::number)) {
    all.push_back({path, "raised by one", [](Value& value) { ++value.amount; }});
    all.push_back({path, "lowered by one", [](Value& value) { --value.amount; }});
  } else if (setting.is(Value::Kind::table)) {
    for (const Value& side : setting.children) mutate_setting(side, extended(path, side.key), all);
  } else {
    all.push_back({path, "removed"});
    if (setting.key == "region") set_text("");
    if (setting.key == "chain") {
      set_text(setting.characters == "required" ? "optional" : "required");
    }
    if (setting.key == "player") set_text(setting.characters == "wins" ? "draws" : "wins");
  }
}

void mutate_rules(const Value& holder, const Strings& prefix, const Value& document,
                  std::vector<Mutation>& all) {
  const Strings stages{"move", "limit", "effect", "turn", "ending"};
  for (const Value& rule : holder.entries_of("rules")) {
    const Strings path = extended(extended(prefix, "rules"), rule.key);
    const Value& base = rule.is(Value::Kind::table) ? rule : document["rules"][rule.key];
    const bool is_exempt = contains(Strings{"quiet", "repetition"}, base.text_or("ending")) ||
                           base.find("moves-each") != nullptr;
    if (!is_exempt) all.push_back({path, "removed"});
    for (const Value& setting : rule.children) {
      if (contains(stages, setting.key) || setting.key == "moves-each") continue;
      mutate_setting(setting, extended(path, setting.key), all);
    }
  }
}

Value mutated(Value document, const Mutation& mutation) {
  Value* parent = nullptr;
  Value* value = &document;
  for (const std::string& key : mutation.path) {
    parent = value;
    value = &parent->children[&(*parent)[key] - parent->children.data()];
  }
  if (mutation.change) {
    mutation.change(*value);
  } else {
    parent->children.erase(parent->children.begin() + (value - parent->children.data()));
  }
  return document;
}

bool is_caught(const Value& document) {
  try {
    return !read_layout(document, "mutant").wrong_examples.empty();
  } catch (const Error&) {
    return true;  // no game at all, as when pieces in hand lose the rule that places them
  }
}

}  // namespace

TEST_CASE("altering any rule setting makes an example fail", "[bite]") {
  for (const std::string& id : game_ids()) {
    DYNAMIC_SECTION(id) {
      Value document = read_toml(library().find_layout(id));
      if (document.find("built-in") != nullptr) continue;  // it has no settings to alter
      disarm_placeholders(document);
      REQUIRE_FALSE(is_caught(document));

      std::vector<Mutation> mutations;
      mutate_rules(document, {}, document, mutations);
      for (const Value& variant : document.entries_of("variants")) {
        mutate_rules(variant, {"variants", variant.key}, document, mutations);
      }
      Strings survivors;
      for (const Mutation& mutation : mutations) {
        if (!is_caught(mutated(document, mutation))) {
          survivors.push_back(join(mutation.path, ".") + " " + mutation.what);
        }
      }
      INFO(join(survivors, "\n"));
      CHECK(survivors.empty());
    }
  }
}

}  // namespace boardprint::test
