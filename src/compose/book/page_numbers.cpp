#include "compose/book/page_numbers.hpp"

#include "base/containers.hpp"
#include "frame/signposts.hpp"

namespace boardprint {
namespace {

using PageNumbers = std::map<std::string, int>;

Inset numbered_link(const DrawingContext& context, const Link& link, int page) {
  std::string number = std::to_string(page);
  if (link.ends_a_sentence) number = context.design.say("page-ends-sentence", {{"page", number}});
  // The space parts the number from the word that is read before it.
  const SharedFrame spaced = context.setter.line("\u00a0" + number, link.style);
  const Length width = context.setter.line(number, link.style)->width();
  const Length right = link.is_flush_right ? link.area.right : link.area.left + width;
  Frame frame{.tag = tag_of(Meaning::link, context.design.say("describe-link", {{"page", page}}))};
  frame.place(spaced, {right - spaced->width(), link.area.top});
  frame.items.emplace_back(link);
  return {share(std::move(frame))};
}

/// None if it holds no link. Each number stands where its link does, and so is read in its turn.
std::optional<Frame> with_numbers(const DrawingContext& context, const Frame& frame,
                                  const PageNumbers& page_of) {
  std::optional<Frame> copy;
  for (int index = 0; index < count_of(frame.items); ++index) {
    std::optional<Inset> changed;
    if (const auto* link = std::get_if<Link>(&frame.items[index])) {
      changed = numbered_link(context, *link, page_of.at(link->anchor));
    } else if (const auto* inset = std::get_if<Inset>(&frame.items[index])) {
      if (std::optional<Frame> inner = with_numbers(context, *inset->frame, page_of)) {
        changed = Inset{share(std::move(*inner)), inset->transform, inset->clip};
      }
    }
    if (!changed) continue;
    if (!copy) copy = frame;
    copy->items[index] = std::move(*changed);
  }
  return copy;
}

}  // namespace

void fill_in_page_numbers(const DrawingContext& context, std::vector<Frame>& pages) {
  PageNumbers page_of;
  for (int page = 0; page < count_of(pages); ++page) {
    for (const Anchor& anchor : signposts_in(pages[page]).anchors) {
      page_of.emplace(anchor.name, page + 1);
    }
  }
  for (Frame& page : pages) {
    if (std::optional<Frame> numbered = with_numbers(context, page, page_of)) {
      page = std::move(*numbered);
    }
  }
}

}  // namespace boardprint
