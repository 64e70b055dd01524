#include "figures/ladder.hpp"

#include "base/containers.hpp"

namespace boardprint {
namespace {

/// A rung stands for every score down to the next better one, and the lowest for all beyond it.
std::string score_words(const Kit& kit, const Ladder& ladder, int index) {
  const int score = ladder.rungs[index].score;
  const int least = index == 0 ? score : std::min(score, ladder.rungs[index - 1].score + 1);
  if (index > 0 && index + 1 == count_of(ladder.rungs)) {
    return kit.design.say("ladder-or-more", {{"score", std::to_string(least)}});
  }
  return (least < score ? std::to_string(least) + "–" : "") + std::to_string(score);
}

}  // namespace

Frame ladder_figure(const Kit& kit, const Ladder& ladder, Length width) {
  const int count = count_of(ladder.rungs);
  const Length tread = width / count;
  const Length rise = kit.type().body.leading / 2;
  const Length pad = rise / 2;

  std::vector<Frame> scores(count);
  std::vector<SharedFrame> ratings;
  Length above;
  for (int i = 0; i < count; ++i) {
    const Rung& rung = ladder.rungs[i];
    scores[i].stack(
        kit.setter.plain(score_words(kit, ladder, i), kit.type().subheading, tread, Align::center));
    scores[i].stack(kit.setter.plain(rung.note, kit.type().caption, tread, Align::center));
    ratings.push_back(
        kit.setter.plain(rung.rating, kit.type().caption, tread - pad, Align::center));
    above = std::max(above, ratings[i]->height() + pad - rise * i);
  }

  Frame frame{{width, {}}};
  Path steps;
  steps.move_to({width, above});
  for (int i = 0; i < count; ++i) {
    const Spot corner{width - tread * (i + 1), above + rise * i};
    if (i > 0) steps.line_to(corner + Spot{tread, {}});
    steps.line_to(corner);
    frame.size.height = std::max(frame.height(), corner.y + pad + scores[i].height());
    frame.place(ratings[i], corner + Spot{pad / 2, -pad - ratings[i]->height()});
    frame.place(std::move(scores[i]), corner + Spot{{}, pad});
  }
  frame.stroke(steps, {0.5_mm, kit.inks().accent, {}, {}, false});
  kit.setter.label(frame, kit.design.say(ladder.counts_moves ? "ladder-moves" : "ladder-left"),
                   kit.type().label, {width, frame.height() - rise}, Align::right);
  if (count < 4) frame.size.height += rise;
  return frame;
}

}  // namespace boardprint
