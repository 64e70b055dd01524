#include "compose/sheets/card.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "compose/pour.hpp"
#include "compose/true_size/true_size.hpp"
#include "content/descriptions.hpp"
#include "content/facts.hpp"
#include "content/rules.hpp"
#include "content/short_rules.hpp"
#include "figures/mat/border.hpp"
#include "figures/position/picture.hpp"

namespace boardprint {
namespace {

class CardSetter {
 public:
  CardSetter(const DrawingContext& context, const Layout& layout, const Variant& variant, Size room)
      : context_(context), layout_(layout), variant_(variant), room_(room) {}

  /// The picture takes what the words leave; there is none if that is under `least_pitch`.
  std::optional<Frame> one_side(Length least_pitch) const {
    const Frame rules = in_one_piece(context_, short_rules(context_.design, variant_), room_.width,
                                     layout_.language);
    std::optional<Frame> side =
        head_and_picture(room_.height - rules.height() - gap(), least_pitch);
    if (!side) return side;
    side->stack(rules, gap());
    const Contents telling = telling_move(context_.design, variant_);
    if (telling.empty()) return side;
    const Frame move =
        in_one_piece(context_, {group(Role::gallery, telling)}, room_.width, layout_.language);
    if (side->height() + gap() * 2 + move.height() < room_.height) side->stack(move, gap() * 2);
    return side;
  }

  std::vector<Frame> several_sides() const {
    std::optional<Frame> front = head_and_picture(room_.height, 1_mm);
    if (!front) {
      throw Error("the name and aim leave no room on the card",
                  "Shorten them, or give a larger --paper.");
    }
    std::vector<Frame> sides{std::move(*front)};
    append(sides,
           pour(context_, *chapter_of(layout_, variant_, short_rules(context_.design, variant_)),
                {room_})
               .pages);
    return sides;
  }

 private:
  Length gap() const { return context_.type().body.leading * 0.4; }
  SharedFrame centered(const std::string& words, const TextStyle& style) const {
    return context_.setter.balanced(words, style, room_.width);
  }

  std::optional<Frame> head_and_picture(Length height, Length least_pitch) const {
    const TypeScale& type = context_.type();
    Frame frame;
    frame.stack(tagged(Meaning::title, context_.setter.plain(layout_.name, type.title, room_.width,
                                                             Align::center)));
    std::string facts = facts_in_a_line(context_.design, layout_, variant_);
    if (layout_.has_named_variants)
      facts = version_shown(context_.design, layout_, variant_) + " · " + facts;
    frame.stack(context_.setter.plain(facts, type.small, room_.width, Align::center));
    frame.stack(centered(variant_.facts.needs, type.small));
    frame.stack(centered(variant_.aim, type.lead), gap() / 2);

    // A race shows its way.
    const bool is_a_race =
        variant_.rules().traits().follows_a_track && variant_.start.position.is_bare();
    const char* start_key = variant_.start.position.is_bare() ? "start-empty" : "start-like-this";
    const SharedFrame caption =
        centered(is_a_race ? variant_.start.caption : context_.design.say(start_key), type.caption);
    Illustration start = variant_.start;
    start.framing.crop = variant_.equipment.board().bounds();
    const Picture picture(context_, variant_.equipment, start);
    const Size room{room_.width, height - frame.height() - caption->height() - gap() * 1.5};
    const Length pitch =
        std::min(picture.pitch_within(room), std::max(11_mm, 45_mm / picture.span()) *
                                                 (context_.design.is_large_print() ? 1.8 : 1));
    // A large board shows its set-up well enough in the height of a few lines of a small one.
    const Length enough =
        std::min(picture.pitch_within({room.width, least_pitch * 9}), least_pitch * 1.3);
    if (pitch < enough) return std::nullopt;
    const Size size = picture.size_at(pitch);
    const Length spare = std::min((room.height - size.height) / 3, gap() * 2);
    frame.stack(as_figure(picture.draw(pitch), start_in_words(context_.design, variant_)),
                gap() + spare, (room.width - size.width) / 2);
    frame.stack(caption, gap() / 2);
    frame.size.height += spare;
    return frame;
  }

  const DrawingContext& context_;
  const Layout& layout_;
  const Variant& variant_;
  Size room_;
};

struct CardGrid {
  int columns;
  int rows;
  bool is_sideways;

  int count() const { return columns * rows; }
};

CardGrid grid_of_cards(const Paper& paper, Size card) {
  const Size area = true_size_area(paper);
  const auto grid = [&](Size room, bool is_sideways) {
    return CardGrid{static_cast<int>(room.width / card.width),
                    static_cast<int>(room.height / card.height), is_sideways};
  };
  const CardGrid upright = grid(area, false);
  const CardGrid sideways = grid(area.turned(), true);
  return sideways.count() > upright.count() ? sideways : upright;
}

}  // namespace

Paper card_stock(Size card) {
  return {fmt::format("{:g} × {} card", card.width.mm(), in_mm(card.height)), card, {4_mm, 4_mm}};
}

std::vector<Frame> cards_for(const DrawingContext& context, const Layout& layout,
                             const Variant& variant, const Paper& paper) {
  const Paper stock =
      holds_cards(paper, context.design.card) ? card_stock(context.design.card) : paper;
  const Rect edge = stock.printable().inset(fine_line);
  const Length thickness =
      context.theme() != nullptr ? context.design.regions.board_border : Length{};
  const Rect room = edge.inset(thickness).inset(2.5_mm, 2_mm);
  std::vector<Frame> bodies;
  for (const auto& [factor, least_pitch] : {std::pair{1.12, 6.5_mm},
                                            {1.0, 5_mm},
                                            {0.94, 4.5_mm},
                                            {0.88, 4_mm},
                                            {0.83, 3.5_mm},
                                            {0.78, 3_mm},
                                            {0.78, 2.2_mm}}) {
    if (factor < 1 && context.design.is_large_print()) break;
    Template smaller = context.design;
    smaller.type = smaller.type.scaled(factor);
    const DrawingContext tried = DrawingContext{smaller, context.setter}.themed(layout.theme);
    if (auto side = CardSetter(tried, layout, variant, room.size()).one_side(least_pitch)) {
      bodies.push_back(std::move(*side));
      break;
    }
  }
  if (bodies.empty()) bodies = CardSetter(context, layout, variant, room.size()).several_sides();

  Frame blank{stock.size};
  if (thickness > Length{}) {
    draw_border(blank, *context.theme(), context.palette_of(*context.theme()),
                {edge.inset(thickness), thickness, thickness});
  } else {
    blank.stroke(Path::rounded(edge, 2_mm), context.pen());
  }
  std::vector<Frame> sides(bodies.size(), blank);
  for (int i = 0; i < count_of(sides); ++i) sides[i].place(std::move(bodies[i]), room.corner());
  return sides;
}

bool holds_cards(const Paper& paper, Size card) { return grid_of_cards(paper, card).count() > 1; }

std::vector<Frame> cards_on_sheets(const DrawingContext& context, std::vector<Frame> cards,
                                   const Paper& paper) {
  const Size card = cards.front().size;
  const CardGrid grid = grid_of_cards(paper, card);
  const Size size = grid.is_sideways ? paper.size.turned() : paper.size;
  const Spot corner =
      Rect::at({}, size).centering({card.width * grid.columns, card.height * grid.rows});
  std::vector<Frame> sheets;
  for (int i = 0; i < count_of(cards); ++i) {
    const int place = i % grid.count();
    const int row = place / grid.columns;
    if (place == 0) sheets.push_back({size});
    const Spot at = corner + Spot{card.width * (place % grid.columns), card.height * row};
    sheets.back().place(std::move(cards[i]), at);
    sheets.back().stroke(Path::rectangle(Rect::at(at, card)), context.pen(0.1_mm));
  }
  return sheets;
}

}  // namespace boardprint
