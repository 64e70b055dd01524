#include "figures/position/picture.hpp"

#include "base/containers.hpp"
#include "figures/board/board_art.hpp"
#include "figures/position/shown.hpp"
#include "figures/position/signs.hpp"

namespace boardprint {
namespace {

/// Signs and heavy lines may reach this far beyond the board.
constexpr Length fringe = 0.7_mm;

void draw_pointers(const Easel& easel, const std::vector<Pointer>& pointers) {
  const Length radius = piece_radius(easel.board(), easel.view);
  for (const Pointer& pointer : pointers) {
    const bool is_answered = any_of(pointers, [&](const Pointer& other) {
      return other.from == pointer.to && other.to == pointer.from;
    });
    Signs(easel.context, easel.frame, radius)
        .pointer(
            {easel.at(pointer.from), easel.at(pointer.to), is_answered ? radius * 1.2 : Length{}},
            pointer.hue);
  }
}

}  // namespace

Picture::Picture(const DrawingContext& context, const Equipment& equipment,
                 const Illustration& illustration)
    : context_(context.themed(equipment.theme)),
      equipment_(&equipment),
      illustration_(&illustration),
      staging_(painter_of(equipment).stage(context_, equipment, illustration)) {}

Size Picture::margins() const {
  return {
      fringe * 2 + staging_.label_room.left,
      fringe * 2 + staging_.label_room.above + staging_.label_room.below + staging_.foot.height()};
}

Size Picture::size_at(Length pitch) const {
  return {std::max(staging_.foot.width(), pitch * staging_.area.width() + margins().width),
          pitch * staging_.area.height() * staging_.squash + margins().height};
}

Length Picture::pitch_within(Size room) const {
  return std::min((room.width - margins().width) / staging_.area.width(),
                  (room.height - margins().height) / (staging_.area.height() * staging_.squash));
}

Frame Picture::draw(Length pitch) const {
  if (context_.is_draft) return {size_at(pitch)};
  const View view{staging_.area,
                  {pitch, pitch * staging_.squash},
                  illustration_->framing.flipped,
                  illustration_->framing.has_small_pieces ? 0.68 : 1};
  const bool is_whole = staging_.area.holds(equipment_->board().bounds().low) &&
                        staging_.area.holds(equipment_->board().bounds().high);
  const auto clip = is_whole
                        ? std::nullopt
                        : std::optional(Rect::at({}, view.size()).inset(-heavy_line(pitch) / 2));
  Frame inner{view.size()};
  std::optional<Equipment> unmarked;
  if (!staging_.has_signs) unmarked.emplace(*equipment_).marks.clear();
  inner.place(
      board_art(context_, unmarked ? *unmarked : *equipment_, view, shown_cells(*illustration_)),
      Transform{}, clip);
  painter_of(*equipment_)
      .paint_play({inner, context_, *equipment_, view}, *illustration_, staging_, clip);
  draw_pointers({inner, context_, *equipment_, view}, illustration_->framing.pointers);

  Frame frame{size_at(pitch)};
  const Spot corner{(frame.width() - inner.width() + staging_.label_room.left) / 2,
                    fringe + staging_.label_room.above};
  if (context_.inks().ground != white) {
    frame.fill(Path::rounded(Rect::at(corner, inner.size).inset(-fringe), 1.2_mm),
               context_.inks().ground);
  }
  frame.place(std::move(inner), corner);
  frame.place(staging_.foot, {(frame.width() - staging_.foot.width()) / 2,
                              frame.height() - staging_.foot.height()});
  return frame;
}

}  // namespace boardprint
