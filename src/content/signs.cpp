#include "content/signs.hpp"

#include <map>

#include "base/containers.hpp"

namespace boardprint {
namespace {

/// Each with the name of its words.
std::map<Sign, const char*> signs_in(const Illustration& picture, const Board& board) {
  std::map<Sign, const char*> signs;
  const auto add_if = [&](bool is_used, Sign sign, const char* name) {
    if (is_used) signs.emplace(sign, name);
  };
  for (const auto& [before, move] : picture.played) {
    const bool travels = move.action == Action::travel || move.action == Action::roll;
    const bool lands_on = move.action == Action::travel && contains(move.captures, move.to());
    add_if(move.action == Action::place && picture.played.size() == 1, Sign::placed, "placed");
    add_if(travels, Sign::ghost, "ghost");
    add_if(travels, Sign::move, "move");
    add_if(move.action == Action::sow || (move.action == Action::roll && move.legs.empty()),
           Sign::counted, "counted");
    add_if(move.action == Action::sow, Sign::sown, "sown");
    add_if(!move.captures.empty() && !lands_on, Sign::captured, "captured");
    add_if(lands_on, Sign::landed_on, "landed-on");
    add_if(!move.flips.empty(), Sign::turned, "turned");
    add_if(move.action == Action::swap, Sign::swap, "swap");
    add_if(!move.row.empty() || !move.scored_rows.empty(), Sign::row, "row");
  }
  if (const auto& forbidden = picture.forbidden) {
    const Action action = forbidden->attempt.action;
    const bool is_banned = action == Action::place || action == Action::take ||
                           action == Action::sow || forbidden->refusal.at != no_point;
    add_if(is_banned, Sign::banned, "banned");
    add_if(!is_banned, Sign::forbidden, "forbidden");
  }
  const int decisive = picture.outcome ? count_of(picture.outcome->points) : 0;
  const bool points_out = !picture.pointed_out().empty() || (decisive > 0 && decisive < 3);
  add_if(picture.options.size() > 8 ||
             any_of(picture.options, [](const Move& move) { return move.action == Action::place; }),
         Sign::reach, "reach");
  add_if(!picture.threats.empty(), Sign::threat, "threat");
  add_if(points_out && board.surface() != Surface::crossings, Sign::pointed_out, "ringed");
  add_if(points_out && board.surface() == Surface::crossings, Sign::marked, "marked");
  add_if(decisive >= 3, Sign::row, "row");
  add_if(picture.score.has_value(), Sign::claimed, "claimed");
  return signs;
}

}  // namespace

Content key_to(const Template& design, const std::vector<const Variant*>& variants, std::string id,
               std::string heading) {
  std::map<Sign, const char*> used;
  for (const Variant* variant : variants) {
    for (const auto& [part, sections] : variant->sections) {
      for (const Section& section : sections) {
        for (const Illustration& picture : section.pictures) {
          used.merge(signs_in(picture, variant->equipment.board()));
        }
      }
    }
  }
  Node key{.role = Role::key, .id = std::move(id), .heading = std::move(heading)};
  for (const auto& [sign, name] : used) {
    key.children.push_back(node({.role = Role::figure,
                                 .text = design.say(std::string("key-") + name),
                                 .drawing = sign,
                                 .description = design.say(std::string("describe-sign-") + name)}));
  }
  return used.empty() ? nullptr : node(std::move(key));
}

}  // namespace boardprint
