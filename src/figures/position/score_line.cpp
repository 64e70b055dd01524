#include "figures/position/score_line.hpp"

#include "figures/position/piece_art.hpp"

namespace boardprint {

Frame score_line(const DrawingContext& context, int players, const BySide<int>& score) {
  const TextStyle& style = context.type().figure;
  Frame frame{{style.size * (3.2 * players - 0.8), style.size * 1.6}};
  for (Side side = 0; side < players; ++side) {
    const Spot at{style.size * (3.2 * side + 0.5), style.size};
    frame.place(piece_art(context, {}, side, style.size * 0.45), at);
    context.setter.label(frame, std::to_string(score[side]), style, at + Spot{style.size * 0.8, {}},
                         Align::left);
  }
  return frame;
}

}  // namespace boardprint
