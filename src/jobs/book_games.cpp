#include "jobs/book_games.hpp"

#include <fmt/core.h>

#include <set>

#include "base/containers.hpp"
#include "base/parallel.hpp"
#include "catalog/read_layout.hpp"
#include "jobs/glyphs.hpp"
#include "jobs/left_out.hpp"

namespace boardprint {
namespace {

constexpr std::size_t most_games = 1000;

std::vector<std::filesystem::path> files_for(const Library& library, const std::string& named,
                                             const BookDesign& design) {
  std::vector<std::filesystem::path> files;
  for (const std::string& name : named.empty() ? design.games : split(named, ',')) {
    if (!trimmed(name).empty()) files.push_back(library.find_layout(trimmed(name)));
  }
  if (files.empty() && !named.empty()) {
    throw Error("--games names no game", "List some, such as achi,checkers.");
  }
  files = files.empty() ? library.layouts() : sorted_set(files);
  if (files.size() > most_games) {
    throw Error(fmt::format("a book may have {} games at most", most_games),
                "Choose some with --games.");
  }
  return files;
}

}  // namespace

BookGames::BookGames(const Library& library, const std::string& named, const BookDesign& design,
                     Console& console)
    : library_(library),
      are_named_(!named.empty()),
      console_(console),
      files_(files_for(library, named, design)) {
  std::vector<Layout> read(files_.size());
  in_parallel(count_of(files_), [&](int index, int /*worker*/) {
    collecting(read[index].wrong_examples, [&] { read[index] = read_layout(files_[index]); });
  });
  Problems problems;
  std::set<std::string> ids;
  for (Layout& game : read) {
    if (is_left_out(files_[&game - read.data()], game.wrong_examples)) continue;
    append(problems, game.wrong_examples);
    while (!ids.insert(game.id).second) game.id += '+';
    games_.push_back(std::move(game));
  }
  if (!problems.empty()) throw Error(std::move(problems));
  const auto order = [](const Layout& game) {
    return std::pair{game.variant().facts.players == 1, game.order};
  };
  std::stable_sort(games_.begin(), games_.end(),
                   [&](const Layout& a, const Layout& b) { return order(a) < order(b); });
}

bool BookGames::is_left_out(const std::filesystem::path& file, const Problems& faults) {
  if (faults.empty() || are_named_ || library_.is_built_in(file)) return false;
  console_.warnings.push_back(left_out(file, faults.front()));
  return true;
}

std::vector<Frame> BookGames::pages(const Kit& kit, const BookOrder& order) {
  const auto pages_of = [&](const std::vector<Layout>& games) {
    if (games.empty()) {
      throw Error("no game is left for the book", "Mend one, or name others with --games.");
    }
    return tracing_glyphs(games, [&] { return book_pages(kit, games, order); });
  };
  try {
    return pages_of(games_);
  } catch (const Error&) {
    // Some faults show only on the page, and do not say whose they are.
    const auto fails_alone = [&](const Layout& game) {
      Problems faults;
      if (!are_named_ && !library_.is_built_in(game.file->path)) {
        collecting(faults, [&] { pages_of({game}); });
      }
      return is_left_out(game.file->path, faults);
    };
    if (std::erase_if(games_, fails_alone) == 0) throw;
  }
  return pages_of(games_);
}

}  // namespace boardprint
