#include "figures/play_board.hpp"

#include "base/containers.hpp"
#include "figures/board_art.hpp"
#include "figures/table.hpp"

namespace boardprint {
namespace {

/// Nobody plays with anything wider unless they say so, and the paper is better spent on the board.
constexpr Length widest_usual_piece = 36_mm;

/// Puzzles print their solutions by name, and checkers and chess players talk that way.
bool wants_name(const Rules& rules, Point point) {
  const Board& board = rules.board();
  const Vec place = board.place(point);
  if (rules.family() == Family::chess) return place.x < tolerance || place.y < tolerance;
  return board.is_numbered() || rules.army().players() == 1;
}

void draw_names(Frame& frame, const Kit& kit, const Rules& rules, const View& view) {
  const Board& board = rules.board();
  TextStyle style = kit.type().figure;
  style.weight = 400;
  const Length pitch = view.pitch.least();
  if (pitch < style.size * 5) return;
  for (Point point = 0; point < board.size(); ++point) {
    if (!wants_name(rules, point)) continue;
    const Length width = kit.setter.line(board.name(point), style)->width();
    const Spot center = view(board.place(point));
    Spot at = center + Spot{{}, std::min(pitch * 0.17, 5_mm) + style.size * 0.9};
    if (!board.cells().empty()) {
      const Vec corner = find_if(board.cells(), [&](const Cell& cell) {
                           return cell.center().near(board.place(point));
                         })->corners[0];
      at = view(corner) + (center - view(corner)).resized(style.size * 1.55);
    } else if (rules.start().cells[point] != no_piece && board.surface() == Surface::dots) {
      at = center + Spot{{}, std::min(pitch * 0.29, 9_mm) + style.size * 0.8};
    }
    frame.fill(
        Path::capsule(at - Spot{width * 0.3, {}}, at + Spot{width * 0.3, {}}, style.size * 0.58),
        white);
    kit.setter.label(frame, board.name(point), style, at);
  }
}

}  // namespace

BoardSize size_by_pitch(const Board& board, Pitch pitch) {
  const Length room = pitch.least() * board.room();
  return {pitch, board.cells().empty() ? std::min(room, widest_usual_piece) : room};
}

BoardSize size_to_fill(const Board& board, Size room) {
  constexpr Length step = 0.5_mm;
  const Length most = std::min(room.width / std::max(board.bounds().width(), 0.1),
                               room.height / std::max(board.bounds().height(), 0.1));
  for (auto steps = std::lround(most / step); steps > 1; --steps) {
    const BoardSize size = size_by_pitch(board, Pitch::square(step * static_cast<double>(steps)));
    if (room.holds(play_view(board, size).size())) return size;
  }
  return size_by_pitch(board, Pitch::square(step));
}

View play_view(const Board& board, const BoardSize& size) {
  const Length beyond = board.cells().empty() ? size.piece / 2 : heavy_line(size.pitch.least()) / 2;
  const Vec margin{beyond / size.pitch.across, beyond / size.pitch.along};
  return {{board.bounds().low - margin, board.bounds().high + margin}, size.pitch};
}

Frame play_board(const Kit& kit, const Equipment& equipment, const BoardSize& size) {
  const Board& board = equipment.board();
  const View view = play_view(board, size);
  Frame frame = board_art(kit, equipment, view);
  const PieceBox marks(kit, equipment, std::min(size.piece * 0.29, 9_mm), start_mark);
  const Position start = equipment.rules->start();
  if (board.surface() == Surface::table) {
    draw_stacks(frame, kit, board, start, view, marks);
    return frame;
  }
  for (Point point = 0; point < board.size(); ++point)
    marks.put(frame, start.cells[point], view(board.place(point)));
  draw_names(frame, kit, *equipment.rules, view);
  return frame;
}

}  // namespace boardprint
