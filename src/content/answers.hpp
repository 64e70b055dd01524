// The answers to puzzles, and the solutions of solitaires.
#pragma once

#include "catalog/template/template.hpp"
#include "content/node.hpp"

namespace boardprint {

/// Each puzzle's answer as a strip of pictures.
Contents answers_in_pictures(const Template& design, const Variant& variant);

/// All of them in words instead, for a book. None if there are no puzzles.
Contents answers_in_words(const Template& design, const Variant& variant);

/// Each puzzle with its answer hidden under it, for a screen.
Contents puzzles_with_answers(const Template& design, const Variant& variant);

/// The solution, and the proof if one peg is out of reach. None if the variant stores no solution.
Contents solution_in_pictures(const Template& design, const Variant& variant);

/// The same for a book, which spells the proof out once. `proved_under` is the heading under which
/// it has done so, and is set here if it is empty.
Contents solution_in_words(const Template& design, const Variant& variant,
                           const std::string& heading, std::string& proved_under);

}  // namespace boardprint
