#include "content/descriptions.hpp"

#include <map>

#include "base/containers.hpp"
#include "content/places.hpp"
#include "content/spoken.hpp"
#include "notation/moves.hpp"
#include "notation/points.hpp"

namespace boardprint {
namespace {

/// Sorts "9" before "16", and "a9" before "a10": each number is led by its length.
std::string key_by_numbers(const std::string& text) {
  std::string key;
  int digits = 0;
  for (const char letter : text + '\0') {
    if (letter >= '0' && letter <= '9') {
      ++digits;
    } else if (digits > 0) {
      key.insert(key.size() - digits, 1, static_cast<char>('0' + digits));
      digits = 0;
    }
    key += letter;
  }
  return key;
}

class Describer {
 public:
  Describer(const Template& design, const Variant& variant, const Illustration& picture)
      : design_(design),
        variant_(variant),
        picture_(picture),
        rules_(variant.rules()),
        board_(rules_.board()) {}

  std::string description() {
    const Position& first = picture_.played.empty() ? picture_.position : picture_.played[0].before;
    add_crop();
    add_pieces(first);
    if (first.score != BySide<int>{} && rules_.traits().keeps_score) add_score(first);
    for (const Played& turn : picture_.played) {
      add_turn(turn, &turn == &picture_.played.back() ? picture_.position : (&turn + 1)->before);
    }
    add_choices();
    add_signs();
    add_ending();
    std::erase(sentences_, "");
    return join(sentences_, " ");
  }

 private:
  void say(const char* key, Arguments arguments = {}) {
    std::string sentence = design_.say(key, std::move(arguments));
    if (sentences_.empty() || sentences_.back() != sentence)
      sentences_.push_back(std::move(sentence));
  }
  void say_of(const char* key, const Points& points) {
    if (!points.empty()) say(key, {{"points", names(points)}});
  }
  std::string name(Point point) const { return place_in_words(design_, variant_, point); }
  Strings names(const Points& points) const {
    Strings all;
    for (const Point point : points) all.push_back(name(point));
    return all;
  }
  std::string side(Side which) const { return side_name(design_, variant_, which); }
  bool is_shown(Point point) const {
    return point == no_point || !picture_.framing.crop ||
           picture_.framing.crop->holds(board_.place(point));
  }

  void add_crop() {
    Points shown;
    for (Point point = 0; point < board_.size(); ++point) {
      if (is_shown(point)) shown.push_back(point);
    }
    if (count_of(shown) < board_.size()) say("describe-part");
  }

  /// Races are told by the board's own names, since each player counts the same square differently.
  std::string place_on_way(Side mover, int place) const {
    const Points way = rules_.way(mover);
    if (place >= 0 && place < count_of(way) && way[place] != no_point) return name(way[place]);
    return design_.say(place == 0 ? "describe-start" : "describe-home");
  }

  std::map<Piece, Strings> piles_in_words(const Position& position) const {
    std::vector<Pile> piles = rules_.piles(position);
    std::erase_if(piles, [&](const Pile& pile) { return !is_shown(pile.point); });
    // Racers come in the order of their way.
    if (!rules_.traits().follows_a_track) {
      std::stable_sort(piles.begin(), piles.end(), [&](const Pile& a, const Pile& b) {
        if (board_.is_numbered()) return whole_number(a.place) < whole_number(b.place);
        return a.point != b.point && in_naming_order(board_, {a.point, b.point})[0] == a.point;
      });
    }
    const char* key = is_played_with_seeds(variant_.equipment) ? "describe-seeds" : "describe-pile";
    std::map<Piece, Strings> places;
    for (const auto& [piece, point, place, height] : piles) {
      const std::string where = point != no_point ? name(point)
                                                  : place_on_way(rules_.army().side_of(piece),
                                                                 whole_number(place).value_or(0));
      places[piece].push_back(design_.say(key, {{"place", where}, {"count", height}}));
    }
    for (const Side one : {dark, light}) {
      if (!rules_.traits().hand_is_the_bar || position.hand[one] == 0) continue;
      places[side_letters[one]].push_back(design_.say(
          key, {{"place", design_.say("describe-bar")}, {"count", position.hand[one]}}));
    }
    return places;
  }

  void add_pieces(const Position& position) {
    const std::map<Piece, Strings> places = piles_in_words(position);
    if (places.empty()) say("describe-empty");
    for (const auto& entry : places) {
      const Piece piece = entry.first;
      const Side owner = rules_.army().side_of(piece);
      const bool is_owned =
          owner != no_side && rules_.army().players() > 1 && !has_shared_pieces(rules_);
      const bool has_other_kinds = any_of(rules_.army().kinds(), [&](const PieceKind& kind) {
        return kind.side == owner && kind.letter != piece;
      });
      const char* key = has_other_kinds ? "describe-pieces" : "describe-side";
      if (!is_owned)
        key = is_played_with_seeds(variant_.equipment) ? "describe-pits" : "describe-marks";
      say(key, {{"side", is_owned ? side(owner) : ""},
                {"piece", piece_name(design_, rules_, piece)},
                {"points", entry.second}});
    }
  }

  void add_score(const Position& position) {
    Strings scores;
    for (Side one = 0; one < rules_.army().players(); ++one) {
      scores.push_back(design_.say("side-with-count",
                                   {{"side", side(one)}, {"count", int{position.score[one]}}}));
    }
    say("describe-score", {{"scores", scores}});
  }

  std::string roll_in_words(const Position& before, const Move& move) const {
    Strings ways;
    const auto add = [&](const std::string& from, const std::string& to) {
      ways.push_back(design_.say("describe-way", {{"from", from}, {"to", to}}));
    };
    if (move.places != Leg{}) {
      add(place_on_way(before.mover, move.places.from), place_on_way(before.mover, move.places.to));
    }
    for (const Leg leg : move.legs) {
      add(leg.from == no_point ? design_.say("describe-bar") : name(leg.from),
          leg.to == no_point ? design_.say("describe-off") : name(leg.to));
    }
    return ways.empty() ? write_move(rules_, before, move) : design_.words.written(ways);
  }

  /// As the object of a sentence: "from d2 to d3", or "on b2".
  std::string move_in_words(const Position& before, const Move& move) const {
    switch (move.action) {
      case Action::roll: return roll_in_words(before, move);
      case Action::travel: {
        const Strings stops = names({move.route.begin() + 1, move.route.end()});
        return design_.say("describe-way", {{"from", name(move.from())},
                                            {"to", join(stops, design_.say("describe-then"))}});
      }
      case Action::take: return spoken(design_, rules_, {before, move});
      default: return design_.words.written(names(move.route));
    }
  }

  std::string deed(const Position& before, const Move& move, const std::string& where) const {
    const std::map<Action, const char*> kinds{{Action::place, "place"},
                                              {Action::take, "take"},
                                              {Action::swap, "swap"},
                                              {Action::sow, "sow"},
                                              {Action::pass, "pass"}};
    const auto kind = kinds.find(move.action);
    const bool draws = move.action == Action::place && board_.surface() == Surface::edges;
    std::string piece = "none";
    if (rules_.army().marks().size() > 1 && move.mark != no_piece)
      piece = std::string(1, move.mark);
    if (move.action == Action::travel && rules_.traits().has_unlike_pieces &&
        !before.is_empty(move.from())) {
      piece = piece_name(design_, rules_, before.cells[move.from()]);
    }
    return design_.say("describe-deed",
                       {{"action", draws ? "draw" : (kind == kinds.end() ? "move" : kind->second)},
                        {"piece", piece},
                        {"where", where}});
  }

  void say_deed(const char* key, const Position& before, const Move& move,
                const std::string& where) {
    const Dice dice = move.dice != Dice{} ? move.dice : before.dice;
    if (const auto& lots = rules_.traits().lots; lots && dice != Dice{}) {
      const bool is_a_pair = !lots->are_coins() && lots->size() == 2;
      say("describe-throw",
          {{"throw", is_a_pair ? Strings{std::to_string(dice[0]), std::to_string(dice[1])}
                               : Strings{lots->write(dice)}}});
    }
    say(key, {{"players", rules_.army().players()},
              {"side", side(before.mover)},
              {"deed", deed(before, move, where)}});
  }

  void add_turn(const Played& turn, const Position& after) {
    const auto& [before, move] = turn;
    say_deed("describe-move", before, move, move_in_words(before, move));
    const Points stops = rules_.stops(before, move);
    if (!stops.empty()) {
      say(move.action == Action::sow ? "describe-sown" : "describe-stops",
          {{"count", count_of(stops)},
           {"points", join(names(stops), design_.say("describe-then"))}});
    }
    const auto say_ends = [&](const char* key, const std::vector<Leg>& legs) {
      for (const Leg leg : legs) say(key, {{"from", name(leg.from)}, {"to", name(leg.to)}});
    };
    if (move.action != Action::roll) say_ends("describe-other-piece", move.legs);
    say_ends("describe-loop", move.loops);
    say_ends("describe-scoring", move.scored_rows);
    if (move.becomes != no_piece) {
      say("describe-promotion", {{"piece", piece_name(design_, rules_, move.becomes)}});
    }
    say_of("describe-row", move.row);
    if (rules_.traits().follows_a_track && !move.captures.empty()) {
      say("describe-hit");
    } else if (move.action != Action::take) {
      say_of("describe-taken", move.captures);
    }
    say_of("describe-turned", move.flips);
    say_of("describe-claimed", move.claims);
    // Seeds and racers go on by themselves, so the move alone does not say where they end.
    if (move.action == Action::sow || move.action == Action::roll) {
      say("describe-after");
      add_pieces(after);
    }
    if (after.score != before.score && rules_.traits().keeps_score) add_score(after);
    if (after.mover == before.mover && rules_.army().players() > 1 && !rules_.outcome(after))
      say("describe-again");
  }

  /// The move may be sound, and only the piece that it would take be forbidden.
  std::string attempt_in_words(const Move& attempt) const {
    std::string move = move_in_words(picture_.position, attempt);
    if (attempt.chosen == no_point) return move;
    return design_.say("describe-and-take", {{"move", move}, {"place", name(attempt.chosen)}});
  }

  void add_choices() {
    const Position& position = picture_.position;
    if (const auto& forbidden = picture_.forbidden) {
      say_deed("describe-forbidden", position, forbidden->attempt,
               attempt_in_words(forbidden->attempt));
      if (const auto& threat = forbidden->refusal.threat) add_threat(*threat);
    }
    if (picture_.options.empty()) return;
    const Move& first = picture_.options.front();
    const bool is_one_piece = all_of(picture_.options, [&](const Move& move) {
      return move.action == Action::travel && move.from() == first.from();
    });
    std::map<std::string, std::string> in_order;
    for (const Move& move : picture_.options) {
      const std::string choice = is_one_piece ? name(move.to()) : move_in_words(position, move);
      in_order.emplace(key_by_numbers(choice), choice);
    }
    AnyOf choices;
    for (const auto& entry : in_order) choices.choices.push_back(entry.second);
    const std::string all = design_.words.written(choices);
    if (is_one_piece) {
      say_deed("describe-options", position, first,
               design_.say("describe-way", {{"from", name(first.from())}, {"to", all}}));
    } else {
      say_deed("describe-options", position,
               {.action = first.action == Action::travel ? Action::roll : first.action,
                .dice = first.dice},
               all);
    }
  }

  void add_threat(Leg threat) {
    say("describe-threat", {{"from", name(threat.from)}, {"to", name(threat.to)}});
  }

  void add_signs() {
    const Framing& framing = picture_.framing;
    if (framing.path && &picture_ != &variant_.start)
      sentences_.push_back(way_in_words(design_, variant_, picture_.position.mover));
    for (const Leg threat : picture_.threats) add_threat(threat);
    Points marked = picture_.pointed_out();
    Strings labels;
    const auto add_label = [&](Point point, const std::string& text) {
      labels.push_back(design_.say("describe-label", {{"label", text}, {"place", name(point)}}));
    };
    for (const Label& label : framing.labels) add_label(label.point, label.text);
    for (const Mark& mark : framing.marks) {
      if (mark.kind != Mark::Kind::text) marked.push_back(mark.point);
      if (mark.kind == Mark::Kind::text && mark.text != name(mark.point))
        add_label(mark.point, mark.text);
    }
    for (const auto& [from, to, hue] : framing.pointers) {
      if (from == to) marked.push_back(from);
      if (from != to) say("describe-arrow", {{"from", name(from)}, {"to", name(to)}});
    }
    say_of("describe-marked", marked);
    if (!labels.empty()) say("describe-labels", {{"labels", labels}});
  }

  void add_ending() {
    if (const auto& score = picture_.score) {
      say_of("describe-dead", score->dead);
      for (const Side one : {dark, light}) {
        if (score->enclosed[one].empty()) continue;
        say("describe-ground", {{"side", side(one)},
                                {"points", names(in_naming_order(board_, score->enclosed[one]))}});
      }
    }
    const std::optional<Outcome>& outcome = picture_.outcome;
    if (!outcome) return;
    if (outcome->result == Result::win) {
      say(rules_.army().players() > 1 ? "describe-win" : "describe-solved",
          {{"side", side(std::max(dark, outcome->winner))}});
    } else {
      say(outcome->result == Result::draw ? "describe-draw" : "describe-over");
    }
    say_of("describe-decisive", outcome->points);
  }

  const Template& design_;
  const Variant& variant_;
  const Illustration& picture_;
  const Rules& rules_;
  const Board& board_;
  Strings sentences_;
};

}  // namespace

std::string picture_in_words(const Template& design, const Variant& variant,
                             const Illustration& picture) {
  return Describer(design, variant, picture).description();
}

std::string start_in_words(const Template& design, const Variant& variant) {
  Strings sentences{
      design.say("describe-places", places_counted(design, variant.equipment.board()))};
  append(sentences, geometry_in_words(design, variant));
  sentences.push_back(picture_in_words(design, variant, variant.start));
  return join(sentences, " ");
}

std::string board_in_words(const Template& design, const Variant& variant,
                           const std::string& name) {
  Arguments arguments = places_counted(design, variant.equipment.board());
  arguments["name"] = name;
  Strings sentences{design.say("describe-board", arguments)};
  append(sentences, geometry_in_words(design, variant));
  return join(sentences, " ");
}

}  // namespace boardprint
