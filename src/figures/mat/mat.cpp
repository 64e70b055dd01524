#include "figures/mat/mat.hpp"

#include "base/containers.hpp"
#include "content/spoken.hpp"
#include "figures/board/play_board.hpp"
#include "figures/mat/fit.hpp"
#include "figures/mat/niches.hpp"
#include "figures/mat/texture.hpp"
#include "figures/position/painter.hpp"

namespace boardprint {
namespace {

constexpr Length texture_gap = 1_mm;

class Mat {
 public:
  Mat(const DrawingContext& context, const BoardDrawing& drawing, const BoardSize& size, Size room)
      : context_(context),
        theme_(*context.theme()),
        palette_(context.palette_of(theme_)),
        play_(context, drawing, size),
        clearance_(clearance_of(context, *drawing.equipment, size)),
        is_painted_over_(painter_of(*drawing.equipment).paints_its_cells() ||
                         play_.board().surface() == Surface::pits) {
    // The border's own edge line must stay inside the room too.
    room = Rect::at({}, room).inset(fine_line / 2).size();
    border_ =
        border_within(context, room, context.design.regions.board_border, *drawing.equipment, size);
    const bool is_round = theme_.is_round && std::min(border_.sides, border_.ends) > 1_mm;
    if (is_round) border_ = rounded_off(border_, room, play_, clearance_);
    bears_names_ = is_named_by_its_edges(*drawing.equipment->rules) &&
                   name_radius() >= context.type().figure.size * 0.6;
    const Length clear = clearance_.least + (bears_names_ ? name_radius() * 2 : 0.5_mm);
    niches_ = niches_in(border_, play_, clear);
    const bool is_a_strip = border_.outer().height() < room.height * 0.62 &&
                            border_.outer().height() < border_.outer().width() * 0.5;
    if (!is_round && (niches_.size() < 2 || is_a_strip)) add_panels(room, clear);
    if (context.is_draft) return;
    if (!is_round && niches_.empty() && play_.board().cells().empty())
      niches_ = bays_in(border_, play_, clear);
    island_ = island();
  }

  bool bears_names() const { return bears_names_; }

  Frame drawn(bool with_names) const {
    Frame frame{border_.outer().inset(-fine_line / 2).size()};
    if (context_.is_draft) return frame;
    Frame art;
    draw_ground(art);
    // In gray, grain would pass for a dirty printer.
    if (context_.design.in_color || theme_.texture != Texture::grain)
      draw_texture(art, theme_.texture, palette_, border_.inner, play_,
                   [&](Spot spot) { return is_free(spot); });
    fill_niches(art, context_, theme_, niches_);
    draw_border(art, theme_, palette_, border_);
    if (with_names && bears_names_) draw_names(art);
    frame.place(as_ornament(std::move(art)), Rect::at({}, frame.size).center());
    return frame;
  }

 private:
  /// Where corners have emblems, the board is a lighter island among them.
  enum class Island { none, convex, with_bays };

  void add_panels(Size room, Length clear) {
    const Border wider = with_panels(border_, room);
    if (std::vector<Niche> more = niches_in(wider, play_, clear); more.size() > niches_.size()) {
      border_ = wider;
      niches_ = std::move(more);
    }
  }

  Island island() const {
    Island found = Island::none;
    for (const Niche& niche : niches_) {
      if (theme_.is_round || !niche.is_in_a_corner) continue;
      if (play_.board().cells().empty() && play_.board().surface() != Surface::edges &&
          play_.distance_beyond_hull(niche.center) < niche.radius + clearance_.least) {
        return Island::with_bays;
      }
      found = Island::convex;
    }
    return found;
  }

  Length shore() const { return play_.pitch().least() * 0.515; }

  bool is_on_the_ground(Spot spot) const {
    if (island_ == Island::with_bays) return play_.distance_from(spot) < shore() - texture_gap;
    return island_ == Island::none ||
           play_.distance_beyond_hull(spot) < clearance_.least - texture_gap;
  }

  Length name_radius() const { return std::min({border_.sides, border_.ends, 4.6_mm}) / 2; }

  bool is_free(Spot spot) const {
    return play_.board().surface() != Surface::long_points &&
           !(is_painted_over_ && play_.is_in_a_cell(spot)) && is_on_the_ground(spot) &&
           play_.distance_from(spot) > texture_gap && !play_.is_at_a_mark(spot, texture_gap) &&
           border_.distance_from(spot) > texture_gap && !any_of(niches_, [&](const Niche& niche) {
             return (spot - niche.center).length() < niche.radius;
           });
  }

  void draw_ground(Frame& art) const {
    art.fill(Path::rounded(border_.inner, border_.radii),
             island_ == Island::none ? palette_.ground : palette_.panel);
    if (island_ == Island::none) return;
    Frame island;
    if (island_ == Island::with_bays) {
      island.stroke(play_.lines(), {shore() * 2, palette_.ground});
    } else {
      island.paint(Path::polygon(play_.hull()), palette_.ground,
                   Stroke{clearance_.least * 2, palette_.ground});
    }
    art.place(std::move(island), Transform{}, border_.inner);
  }

  void draw_names(Frame& art) const {
    const Board& board = play_.board();
    const Length radius = name_radius();
    // They stay by the board where a panel holds the border off.
    const Spot edge = play_.spot_of(board.bounds().high);
    const auto beyond = [&](Length line, Length inner, Length thickness) {
      return inner - line > 3_mm ? line + clearance_.least + radius : inner + thickness / 2;
    };
    const Spot far{beyond(edge.x, border_.inner.right, border_.sides),
                   beyond(-edge.y, border_.inner.bottom, border_.ends)};
    const auto label = [&](const Axis& axis, Spot at, Length thickness) {
      // In a patterned border a name needs all the room that there is.
      const Length wide =
          border_.distance_from(at) < 1_mm ? std::min(thickness, 5.4_mm) / 2 : radius;
      art.paint(Path::circle(at, wide), palette_.ground, Stroke{0.2_mm, palette_.dark});
      context_.setter.label(art, legible_name(axis.label), context_.type().figure, at);
    };
    for (const Axis& column : board.columns()) {
      for (const Length y : {-far.y, far.y}) {
        label(column, {play_.spot_of({column.at, 0}).x, y}, border_.ends);
      }
    }
    for (const Axis& row : board.rows()) {
      for (const Length x : {-far.x, far.x})
        label(row, {x, play_.spot_of({0, row.at}).y}, border_.sides);
    }
  }

  const DrawingContext& context_;
  const Theme& theme_;
  const Palette& palette_;
  PlayArea play_;
  Clearance clearance_;
  bool is_painted_over_;  // its cells, so that they need no texture
  Border border_;
  std::vector<Niche> niches_;
  Island island_ = Island::none;
  bool bears_names_ = false;
};

}  // namespace

Frame matted_board(const DrawingContext& context, const BoardDrawing& drawing,
                   const BoardSize& size, Size room, bool with_names) {
  const DrawingContext themed = context.themed(drawing.equipment->theme);
  if (themed.theme() == nullptr || context.design.regions.board_border == Length{}) {
    return play_board(themed, drawing, size, with_names);
  }
  const Mat mat(themed, drawing, size, room);
  Frame frame = mat.drawn(with_names);
  Frame board = play_board(themed, drawing, size, with_names && !mat.bears_names());
  const Spot corner = Rect::at({}, frame.size).centering(board.size);
  frame.place(std::move(board), corner);
  return frame;
}

}  // namespace boardprint
