#include "notation/record.hpp"

#include <fmt/format.h>

#include "base/containers.hpp"
#include "base/words.hpp"
#include "notation/moves.hpp"
#include "notation/pdn.hpp"
#include "notation/pgn.hpp"
#include "notation/sgf.hpp"

namespace boardprint {
namespace {

bool is_a_fen(std::string_view line) {
  const std::string first = trimmed(line.substr(0, 100));
  return is_pdn_fen(first) || (std::count(first.begin(), first.end(), '/') >= 7 &&
                               contains(std::string_view("12345678pnbrqkPNBRQK\""), first[0]));
}

/// People misname files, so the text counts for more than the extension.
RecordFormat format_of(const SourceFile& file) {
  const std::string_view text = file.text;
  const std::size_t first = std::min(text.find_first_not_of(" \t\n"), text.size());
  const std::string name = lowercase(file.path);
  if (is_a_fen(text.substr(first, text.find('\n', first) - first))) return RecordFormat::fen;
  if (text.substr(first).starts_with('[') && !name.ends_with(".sgf")) {
    return name.ends_with(".pdn") ? RecordFormat::pdn : RecordFormat::pgn;
  }
  if (next_sgf_game(text, first) == first || name.ends_with(".sgf")) return RecordFormat::sgf;
  if (name.ends_with(".fen") || name.ends_with(".epd")) return RecordFormat::fen;
  return name.ends_with(".pdn") ? RecordFormat::pdn : RecordFormat::pgn;
}

bool counts_pairs(const Rules& rules) {
  return rules.family() == Family::chess ||
         (rules.family() == Family::composed && rules.board().is_numbered());
}

}  // namespace

const Moment* Record::latest_move() const {
  const auto found = std::find_if(moments.rbegin(), moments.rend(),
                                  [](const Moment& moment) { return moment.move.has_value(); });
  return found != moments.rend() ? &*found : nullptr;
}

MoveCount Record::next_count(Side mover, int first) const {
  const bool is_reply = counts_pairs(*rules) && mover != rules->start().mover;
  const Moment* last = latest_move();
  if (last == nullptr) return {first, is_reply};
  return {last->count.number + (is_reply && !last->count.is_reply ? 0 : 1), is_reply};
}

void Record::add(const Position& before, const Move& move, MoveCount count) {
  Moment next{rules->after(before, move), move, before.mover, count,
              fmt::format("{}{} {}", count.number, count.is_reply ? "..." : ".",
                          write_move(*rules, before, move))};
  next.view = moments.back().view;
  moments.push_back(std::move(next));
}

Moment& Record::between_moves() {
  if (const Moment& last = moments.back(); last.move) {
    moments.push_back({.position = last.position, .name = last.name, .view = last.view});
  }
  return moments.back();
}

void Record::stop_at(const Location& where, int number, Side side, const Error& error) {
  const Problem& problem = error.problems().front();
  fault = Error(
      where,
      fmt::format("move {} by {}: {}", number, side == light ? "White" : "Black", problem.message),
      problem.hint);
}

void require_game(const std::shared_ptr<const SourceFile>& file, int wanted, int count) {
  if (count == 0) {
    throw Error(Location{file}, "there is no game or position in this file",
                "Name a FEN, PGN, PDN or SGF file.");
  }
  if (wanted < 1 || wanted > count) {
    throw Error(Location{file},
                fmt::format("there is no game {}: the file holds {}", wanted, count),
                count == 1 ? "Leave out --game."
                           : fmt::format("Give --game a number from 1 to {}.", count));
  }
}

void refuse_nesting(const Location& where) {
  throw Error(where, fmt::format("variations nest more than {} deep", deepest_variation),
              "Look for a missing \")\".");
}

void refuse_length(const Location& where) {
  throw Error(where, fmt::format("this game has more than {} moves", longest_record),
              "Split it into several games.");
}

Record read_record(const std::shared_ptr<const SourceFile>& file, int wanted,
                   const std::shared_ptr<const Rules>& checkers) {
  const RecordFormat format = format_of(*file);
  if (format == RecordFormat::sgf) return play_sgf(read_sgf(file, wanted));
  const ScoreSheet sheet = format == RecordFormat::fen
                               ? read_fen_file(file, wanted)
                               : read_score_sheet(file, wanted, format == RecordFormat::pdn);
  return sheet.is_draughts() ? play_pdn(sheet, checkers) : play_pgn(sheet);
}

}  // namespace boardprint
