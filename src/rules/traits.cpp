#include "rules/traits.hpp"

#include "rules/composed_rules.hpp"

namespace boardprint {
namespace {

/// Null for the games that are not made from one.
const Recipe* recipe_of(const Rules& rules) {
  const auto* composed = dynamic_cast<const ComposedRules*>(&rules);
  return composed != nullptr ? &composed->recipe() : nullptr;
}

}  // namespace

bool has_forward(const Rules& rules) {
  const Recipe* recipe = recipe_of(rules);
  return recipe != nullptr ? recipe->has_forward : rules.family() == Family::chess;
}

bool is_two_sided(const Rules& rules) {
  const Recipe* recipe = recipe_of(rules);
  return recipe != nullptr && recipe->has_endless_stock() && rules.army().kinds().size() == 2 &&
         Recipe::find<Turnover>(recipe->effects) != nullptr;
}

int longest_quiet(const Rules& rules) {
  if (rules.family() == Family::chess) return 100;
  const Recipe* recipe = recipe_of(rules);
  const Quiet* quiet = recipe != nullptr ? Recipe::find<Quiet>(recipe->endings) : nullptr;
  return quiet != nullptr ? quiet->moves_each * rules.army().players() : 0;
}

bool has_only_jumps(const Rules& rules) {
  const Recipe* recipe = recipe_of(rules);
  return recipe != nullptr && !recipe->placing && recipe->effects.empty() &&
         all_of(recipe->movements, [](const Rule<Movement>& rule) {
           const auto* jump = std::get_if<Jump>(&rule.mechanism);
           return jump != nullptr && jump->captures;
         });
}

bool is_plain_pegs(const Rules& rules) {
  if (rules.army().players() > 1 || !has_only_jumps(rules)) return false;
  const Recipe& recipe = *recipe_of(rules);
  return recipe.limits.empty() && recipe.endings.size() == 1 &&
         all_of(recipe.movements, [](const Rule<Movement>& rule) {
           return !rule.when.down_to && std::get<Jump>(rule.mechanism).chain != Chain::required;
         });
}

bool is_for_clearing(const Rules& rules) {
  const Recipe* recipe = recipe_of(rules);
  return recipe != nullptr && all_of(recipe->endings, [](const Rule<Ending>& rule) {
           return std::holds_alternative<Blocked>(rule.mechanism) ||
                  std::holds_alternative<TooFew>(rule.mechanism);
         });
}

bool can_empty_the_board(const Rules& rules) {
  const Recipe* recipe = recipe_of(rules);
  return recipe != nullptr && (Recipe::find<TakeRun>(recipe->movements) != nullptr ||
                               Recipe::find<Lift>(recipe->movements) != nullptr);
}

bool is_dead_end(const Rules& rules, const Outcome& outcome) {
  const Recipe* recipe = recipe_of(rules);
  return recipe != nullptr && any_of(recipe->endings, [&](const Rule<Ending>& rule) {
           return rule.id == outcome.rule && std::holds_alternative<Blocked>(rule.mechanism);
         });
}

}  // namespace boardprint
