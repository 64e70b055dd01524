#include "compose/sheets/pocket_book.hpp"

#include "base/containers.hpp"
#include "compose/pour.hpp"
#include "compose/sheets/forms.hpp"
#include "content/descriptions.hpp"
#include "content/drawing_guide.hpp"
#include "content/facts.hpp"
#include "content/makeshift.hpp"
#include "content/rules.hpp"
#include "content/short_rules.hpp"
#include "figures/position/picture.hpp"

namespace boardprint {
namespace {

/// All but the cover and the back.
constexpr int inner_pages = 6;

enum class Telling { in_full, short_with_all_pictures, short_with_a_picture_a_rule };

class PocketBinder {
 public:
  PocketBinder(const DrawingContext& context, const Layout& layout, const Variant& variant,
               Size page)
      : context_(context),
        layout_(layout),
        variant_(variant),
        page_(page),
        body_{page.width, page.height - context.type().small.leading} {}

  std::vector<Frame> pages() const {
    std::vector<Frame> inner;
    for (const Telling telling : {Telling::in_full, Telling::short_with_all_pictures,
                                  Telling::short_with_a_picture_a_rule}) {
      std::vector<Frame> tried =
          pour(context_, *chapter(telling), {.text = body_, .multiple_of = inner_pages}).pages;
      // A game too long for one sheet even in short is too hard to learn from short rules.
      if (inner.empty() || count_of(tried) == inner_pages) inner = std::move(tried);
      if (count_of(inner) == inner_pages) break;
    }
    const int books = count_of(inner) / inner_pages;
    for (Frame& page : inner) {
      if (page.items.empty()) page = score_sheet(context_, body_);
    }
    std::vector<Frame> all;
    for (int i = 0; i < count_of(inner); ++i) {
      if (i % inner_pages == 0) all.push_back(cover(i / inner_pages + 1, books));
      Frame folio;
      context_.setter.label(folio, std::to_string(i % inner_pages + 2), context_.type().small,
                            {page_.width / 2, page_.height - context_.type().small.size * 0.4});
      inner[i].place(as_ornament(std::move(folio)), Spot{});
      all.push_back(std::move(inner[i]));
      if (i % inner_pages == inner_pages - 1) all.push_back(back());
    }
    return all;
  }

 private:
  Content chapter(Telling telling) const {
    const Template& design = context_.design;
    Contents parts;
    if (telling == Telling::in_full) {
      parts = passages_of(design, layout_, variant_, design.passages);
    } else {
      add_section(parts, layout_.id + "/play", design.say("play"), short_rules(design, variant_));
      Contents pictures;
      for (const Content& figure :
           rule_pictures(design, variant_, telling == Telling::short_with_a_picture_a_rule)) {
        pictures.push_back(group(Role::gallery, {figure}));
      }
      add_section(parts, layout_.id + "/pictures", design.say("key"), std::move(pictures));
    }
    parts.push_back(brief_drawing(design, layout_, variant_));
    append(parts, pieces_at_hand(design, layout_, variant_));
    return chapter_of(layout_, variant_, std::move(parts));
  }

  Frame cover(int book, int books) const {
    const TypeScale& type = context_.type();
    const auto centered = [&](const std::string& text, const TextStyle& style) {
      return context_.setter.prose(text, style, page_.width, Align::center);
    };
    Strings under;
    if (layout_.has_named_variants)
      under.push_back(version_shown(context_.design, layout_, variant_));
    if (books > 1) {
      under.push_back(context_.design.say("book-of", {{"book", book}, {"books", books}}));
    }
    Frame head;
    head.stack(tagged(Meaning::title,
                      context_.setter.plain(layout_.name, type.title, page_.width, Align::center)));
    head.stack(
        context_.setter.plain(join(under, " · "), type.subtitle, page_.width, Align::center));
    head.stack(centered(variant_.aim, type.lead), 1.5_mm);
    Frame foot;
    if (!variant_.start.position.is_bare()) {
      foot.stack(centered(context_.design.say("start-like-this"), type.caption));
    }
    foot.stack(centered(facts_in_a_line(context_.design, layout_, variant_), type.small), 1.5_mm);
    foot.stack(centered(variant_.facts.needs, type.small));

    const Rect room =
        Rect{{}, head.height(), page_.width, page_.height - foot.height()}.inset(1.5_mm);
    const Picture start(context_, variant_.equipment, variant_.start);
    const Length pitch = std::min(start.pitch_within(room.size()), 12_mm);
    if (pitch < 1.5_mm) {
      throw Error("the name and aim leave no room on the pocket book's cover",
                  "Shorten them, or use larger paper.");
    }
    Frame frame{page_};
    frame.place(std::move(head), Spot{});
    frame.place(as_figure(start.draw(pitch), start_in_words(context_.design, variant_)),
                room.centering(start.size_at(pitch)));
    frame.place(std::move(foot), {{}, room.bottom + 1.5_mm});
    return frame;
  }

  Frame back() const {
    Contents steps;
    for (int step = 0; step < FoldingStep::count; ++step) {
      const std::string words = context_.design.say("folding-" + std::to_string(step + 1));
      steps.push_back(
          node({.role = Role::figure,
                .number = step + 1,
                .text = words,
                .drawing = FoldingStep{step},
                .description = context_.design.say("describe-folding", {{"number", step + 1}})}));
    }
    Contents parts;
    add_section(parts, "/folding", context_.design.say("folding"),
                {group(Role::gallery, std::move(steps))});
    const std::vector<Frame> pages = pour(context_, parts, {page_}).pages;
    if (pages.size() > 1) {
      throw Error("the steps for folding do not fit the pocket book's back",
                  "Use larger paper, or smaller type.");
    }
    return pages.front();
  }

  const DrawingContext& context_;
  const Layout& layout_;
  const Variant& variant_;
  Size page_;
  Size body_;
};

}  // namespace

std::vector<Frame> pocket_book(const DrawingContext& context, const Layout& layout,
                               const Variant& variant, Size page) {
  if (context.design.is_large_print() && page.width < context.type().body.size * 14) {
    throw Error("a pocket book from this paper is too small for large print",
                "Use --template card or classroom, or larger paper.");
  }
  return PocketBinder(context, layout, variant, page).pages();
}

}  // namespace boardprint
