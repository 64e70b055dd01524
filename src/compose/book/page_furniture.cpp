#include "compose/book/page_furniture.hpp"

namespace boardprint {
namespace {

/// As near to the edge as the printer reaches. A page whose margin has no room goes without.
void add_thumb_tab(Frame& sheet, const DrawingContext& context, const ThumbTab& tab,
                   const PagePlan& plan, const Rect& live, bool is_right) {
  constexpr Length width = 4.2_mm;
  constexpr Length least_type = 7_pt;
  constexpr int fewest_places = 6;
  const Length from_edge = plan.out_of_reach + 0.4_mm;
  if (from_edge + width + 2_mm > plan.outer) return;
  const Length height = live.height() / std::max(tab.places, fewest_places);
  const Rect area = Rect::at(
      {is_right ? plan.page.width - from_edge - width : from_edge, live.top + height * tab.place},
      {width, height});
  sheet.fill(Path::rounded(area, 1_mm), context.inks().heading);
  TextStyle style = context.type().figure.in(white);
  const Length length = context.setter.line(tab.words, style)->width();
  style.size =
      std::min(std::clamp(style.size, least_type, 10_pt), style.size * ((height - 2_mm) / length));
  if (style.size < least_type - negligible) return;
  // Larger letters stand higher, to keep their tails on it.
  Frame label;
  context.setter.label(label, tab.words, style, {{}, (least_type - style.size) * 0.4});
  sheet.place(as_ornament(std::move(label)), Transform::turned(is_right ? 1 : -1, area.center()));
}

}  // namespace

Size body_size(const DrawingContext& context, const PagePlan& plan) {
  return {plan.live_size().width, plan.live_size().height - context.type().label.leading - 2_mm};
}

Frame furnished(const DrawingContext& context, BookPage page, int number, const PagePlan& plan) {
  const Rect live = plan.live(number);
  const bool is_right = plan.is_right_hand(number) || plan.is_bound_at_top();
  Frame sheet{plan.page};
  sheet.place(std::move(page.body), live.corner());
  if (page.tab) add_thumb_tab(sheet, context, *page.tab, plan, live, is_right);
  if (page.foot.empty()) return sheet;
  TextStyle style = context.type().label;
  const SharedFrame folio = context.setter.line(std::to_string(number), style);
  style.weight = 400;
  const SharedFrame words = context.setter.line(page.foot, style);
  const Length step = folio->width() + style.size * 1.3;
  // As low as its descenders allow.
  const Length top = live.bottom + 0.9_mm - style.size * 0.25 - style.leading * baseline_share;
  sheet.place(tagged(Meaning::ornament, folio),
              {is_right ? live.right - folio->width() : live.left, top});
  if (words->width() + step <= live.width()) {
    sheet.place(tagged(Meaning::ornament, words),
                {is_right ? live.right - step - words->width() : live.left + step, top});
  }
  return sheet;
}

void add_punch_guides(Frame& sheet, const DrawingContext& context, const PagePlan& plan,
                      Length pitch) {
  const Rect live = plan.live(1);
  const bool is_at_top = plan.is_bound_at_top();
  const int count = static_cast<int>((is_at_top ? live.width() : live.height()) / pitch);
  const Length from_edge = is_at_top ? plan.ends : (plan.outer > 14_mm ? plan.outer : 7_mm);
  const Spot tick = is_at_top ? Spot{{}, 1.5_mm} : Spot{1.5_mm, {}};
  Path ticks;
  for (int hole = 0; hole < count; ++hole) {
    const Length along = pitch * (hole - (count - 1) / 2.0);
    const Spot start = is_at_top ? Spot{live.center().x + along, from_edge}
                                 : Spot{from_edge, live.center().y + along};
    ticks.add(Path::line(start, start + tick));
  }
  sheet.stroke(ticks, context.pen());
}

}  // namespace boardprint
