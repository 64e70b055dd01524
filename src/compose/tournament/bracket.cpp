#include "compose/tournament/bracket.hpp"

#include <bit>

#include "base/containers.hpp"

namespace boardprint {

Frame bracket_figure(const DrawingContext& context, const Bracket& bracket, Size room) {
  const int columns = static_cast<int>(std::bit_width<unsigned>(bracket.lines));
  // Printed names need more room than those that are written in.
  const Length first = std::max(room.width / columns, room.width * 0.27);
  const Length other = (room.width - first) / (columns - 1);
  const TextStyle style = context.type().figure.in(context.inks().heading);
  const Length head = bracket.headings.empty() ? Length{} : style.leading * 1.5;
  const Length step = (room.height - head) / bracket.lines;
  const Length words_height = std::min(step, context.type().body.leading * 1.7);
  Frame frame{room};
  Path path;
  for (int column = 0; column < columns; ++column) {
    const Length left = column == 0 ? Length{} : first + other * (column - 1);
    const Length right = first + other * column;
    const auto level = [&](int line) {
      return head + words_height + step * ((line + 0.5) * (1 << column) - 0.5);
    };
    if (head > Length{}) {
      context.setter.label(frame, bracket.headings[column], style,
                           {left + (column == 0 ? Length{} : 1_mm), style.leading / 2},
                           Align::left);
    }
    for (int line = 0; line < bracket.lines >> column; ++line) {
      path.add(Path::line({left, level(line)}, {right, level(line)}));
      if (line % 2 == 1) path.add(Path::line({right, level(line - 1)}, {right, level(line)}));
      if (!bracket.words) continue;
      frame.place(bracket.words(column, line, {right - left - 1_mm, words_height - 0.4_mm}),
                  {left, level(line) - words_height});
    }
  }
  frame.stroke(path, context.pen());
  frame.size.height -= step - words_height;
  return frame;
}

}  // namespace boardprint
