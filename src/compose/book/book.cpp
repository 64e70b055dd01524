#include "compose/book/book.hpp"

#include <fmt/core.h>

#include <atomic>
#include <utility>

#include "base/containers.hpp"
#include "base/parallel.hpp"
#include "compose/blocks/small_boards.hpp"
#include "compose/book/counter_sheets.hpp"
#include "compose/book/covers.hpp"
#include "compose/book/page_furniture.hpp"
#include "compose/book/page_numbers.hpp"
#include "compose/pour.hpp"
#include "compose/sheets/forms.hpp"
#include "content/book/back.hpp"
#include "content/book/chapters.hpp"
#include "content/book/front.hpp"
#include "content/book/lists.hpp"
#include "frame/signposts.hpp"

namespace boardprint {
namespace {

constexpr int most_pages = 10'000;

[[noreturn]] void refuse_so_many_pages() {
  throw Error(fmt::format("the book would have over {} pages", most_pages),
              "Choose fewer --games, or larger paper.");
}

/// What is only looked up is set a little smaller, though never below the captions.
Template for_reference(Template design) {
  TypeScale& type = design.type;
  for (TextStyle* style : {&type.body, &type.subheading}) {
    if (style->size <= type.caption.size) continue;
    style->size = (style->size + type.caption.size * 2) / 3;
    style->leading = (style->leading + type.caption.leading * 2) / 3;
  }
  return design;
}

class Binder {
 public:
  Binder(const DrawingContext& context, const Selection& selection, const BookOrder& order)
      : context_(context),
        selection_(selection),
        order_(order),
        reference_(for_reference(context.design)),
        body_(body_size(context, order.plan)) {}

  /// The chapters are set first, since they decide what is left for the back, and so the contents.
  std::vector<Frame> pages() {
    if (!selection_.is_in_cards()) set_chapters();
    std::vector<Contents> moved;
    for (const Poured& chapter : chapters_) moved.push_back(chapter.moved);
    const Contents back = back_matter(selection_, moved);
    BackMatter set_back;
    in_parallel(workers, [&](int task, int /*worker*/) {
      if (task == 1) {
        set_back = set_on_own_pages(back);
        return;
      }
      plan_ending();
      add_front(back);
    });
    add_chapters();
    add_back(std::move(set_back));
    add_ending();
    std::vector<Frame> all;
    for (BookPage& page : pages_) {
      const int number = count_of(all) + 1;
      const DrawingContext context = context_.themed(page.theme);
      all.push_back(furnished(context, std::move(page), number, order_.plan));
      if (order_.punch_pitch && order_.plan.is_right_hand(number)) {
        add_punch_guides(all.back(), context_, order_.plan, *order_.punch_pitch);
      }
    }
    fill_in_page_numbers(context_, all);
    return all;
  }

 private:
  struct BackMatter {
    std::vector<std::vector<Frame>> sections;  // each of which has begun a page
    Contents rest;                             // whose pages must come out even with the others
  };

  DrawingContext other_context() {
    return DrawingContext{context_.design, other_setter_}.themed(selection_.book().theme);
  }
  bool at_back(const char* part) const { return selection_.has_at_back(part); }
  DrawingContext reference_context() const {
    return DrawingContext{reference_, context_.setter}.themed(selection_.book().theme);
  }
  int back_covers() const { return at_back("cover") ? (order_.separate_covers ? 2 : 1) : 0; }
  std::string say(const char* key) const { return context_.design.say(key); }

  /// The tournament sheet goes last if that page would otherwise be spare.
  void plan_ending() {
    if (!at_back("index")) return;
    add_section(index_, book_part("index"), say("index"), index_entries(selection_), true);
    const int pages = count_of(pour(reference_context().draft(), index_, {body_}).pages);
    ends_with_tournament_ = at_back("tournament") && at_back("cutouts") && order_.plan.two_sided &&
                            (pages + back_covers()) % 2 == 1;
  }

  void set_chapters() {
    const std::vector<Layout>& games = selection_.games;
    const std::array<DrawingContext, workers> contexts{context_, other_context()};
    const PageRoom room{.text = body_,
                        .in_spreads = order_.plan.two_sided,
                        .lie_side_by_side = !order_.plan.is_bound_at_top(),
                        .has_back = true,
                        .has_cutouts = at_back("cutouts")};
    contents_.resize(games.size());
    chapters_.resize(games.size());
    // Only a book of many games can be too long, and drafts tell that before anything is drawn.
    const bool may_be_too_long = count_of(games) > most_pages / 100;
    std::vector<int> known(games.size());
    std::atomic<int> least = 0;
    const auto count_on = [&](int index, int pages) {
      if ((least += pages - std::exchange(known[index], pages)) > most_pages)
        refuse_so_many_pages();
    };
    in_parallel(count_of(games), [&](int index, int worker) {
      contents_[index] =
          (selection_.has_boards() ? book_chapter : short_chapter)(selection_, games[index]);
      if (may_be_too_long) count_on(index, least_pages(contexts[worker], *contents_[index], room));
    });
    in_parallel(count_of(games), [&](int index, int worker) {
      chapters_[index] = pour(contexts[worker], *contents_[index], room);
      count_on(index, count_of(chapters_[index].pages));
      if (worker == 0 && order_.progress) order_.progress(index, count_of(games));
    });
    if (order_.progress) order_.progress(count_of(games), count_of(games));
  }

  void add(Frame body, const std::string& foot, const std::optional<ThumbTab>& tab = {},
           const SharedTheme& theme = {}) {
    if (count_of(pages_) >= most_pages) refuse_so_many_pages();
    pages_.push_back(
        {body.items.empty() ? score_sheet(context_, body_) : std::move(body), foot, tab, theme});
  }

  void add_scores_until(int multiple, int to_follow) {
    while ((count_of(pages_) + to_follow) % multiple != 0) add({}, order_.title);
  }

  /// So that the pages so far, these and `to_follow` come to a `multiple`.
  void add_poured(const DrawingContext& context, const Contents& parts, int multiple,
                  int to_follow) {
    PageRoom room = room_for_matter();
    room.multiple_of = multiple;
    room.pages_before = count_of(pages_) + to_follow;
    add_pages(pour(context, parts, room).pages);
    add_scores_until(multiple, to_follow);
  }

  PageRoom room_for_matter() const {
    return {.text = body_, .ends_with_a_form = !selection_.is_in_cards()};
  }

  /// Each page's foot names the section in which it begins, and much room after the last is ruled
  /// for scores.
  void add_pages(std::vector<Frame> poured) {
    if (!poured.empty() && !poured.back().items.empty() && room_for_matter().ends_with_a_form) {
      const Size left{body_.width, body_.height - poured.back().height() - 8_mm};
      if (left.height > body_.height * 0.28) poured.back().stack(score_sheet(context_, left), 8_mm);
    }
    std::string section = order_.title;
    for (Frame& page : poured) {
      std::vector<Anchor> begun = signposts_in(page).anchors;
      std::erase_if(begun, [](const Anchor& anchor) { return anchor.bookmark.empty(); });
      const bool has_a_section = chapters_added_ && !page.items.empty();
      add(std::move(page),
          has_a_section ? (begun.empty() ? section : begun.front().bookmark) : order_.title);
      if (!begun.empty()) section = begun.back().bookmark;
    }
  }

  void add_front(Contents back) {
    if (selection_.has_in_front("cover")) {
      pages_.push_back({front_cover(context_, selection_, order_.title, order_.plan.live_size())});
      if (order_.separate_covers) pages_.emplace_back();
    }
    std::array forms{"tournament", "cutouts", "index"};
    if (ends_with_tournament_) std::rotate(forms.begin(), forms.begin() + 1, forms.end());
    for (const char* part : forms) {
      if (at_back(part))
        back.push_back(node({.role = Role::section, .id = book_part(part), .heading = say(part)}));
    }
    Contents front = front_matter(selection_, back);
    if (!selection_.is_in_cards())
      return add_poured(context_, front, order_.plan.two_sided ? 2 : 1, 1);
    for (const Layout& game : selection_.games) front.push_back(game_card(selection_, game));
    add_poured(context_, front, selection_.book().back.empty() ? order_.multiple_of : 1, 0);
  }

  void add_chapters() {
    Strings kinds;
    for (const Layout& game : selection_.games) kinds.push_back(kind_name(context_.design, game));
    Strings tabs = kinds;
    tabs.erase(std::unique(tabs.begin(), tabs.end()), tabs.end());
    for (int index = 0; index < count_of(chapters_); ++index) {
      const Layout& game = selection_.games[index];
      const auto place =
          static_cast<int>(std::find(tabs.begin(), tabs.end(), kinds[index]) - tabs.begin());
      std::optional<ThumbTab> tab;
      if (tabs.size() > 1) tab = {kinds[index], place, count_of(tabs)};
      std::vector<Frame>& pages = chapters_[index].pages;
      if (pages.front().items.empty()) pages.front() = score_sheet(context_, body_);
      pages.front().items.emplace_back(Anchor{game.id, game.name});
      for (int page = 0; page < count_of(pages); ++page) {
        add(std::move(pages[page]), page == 0 ? kinds[index] : game.name, tab, game.theme);
      }
    }
    chapters_added_ = true;
  }

  std::vector<PrintedBoard> printed_boards() const {
    std::vector<PrintedBoard> boards;
    for (int index = 0; selection_.has_boards() && index < count_of(chapters_); ++index) {
      const Layout* game = &selection_.games[index];
      const Contents& parts = contents_[index]->children;
      boards.push_back({game, parts.back(), chapters_[index].board_size.value()});
      const Content* more =
          find_if(parts, [](const Content& part) { return part->part() == "boards"; });
      for (const Content& board : more != nullptr ? (*more)->children : Contents{}) {
        boards.push_back({game, board, small_board_size({context_, body_}, *board)});
      }
    }
    return boards;
  }

  void add_form(Frame page, const char* part) {
    page.items.emplace_back(Anchor{book_part(part), say(part)});
    add(std::move(page), say(part));
  }

  BackMatter set_on_own_pages(const Contents& parts) {
    BackMatter back;
    for (const Content& part : parts) {
      if (contains(context_.design.regions.new_page, part->part())) {
        // A small book cannot spare a page for each.
        std::vector<Frame> pages = pour(other_context(), back.rest, room_for_matter()).pages;
        if (pages.size() > 1) {
          back.sections.push_back(std::move(pages));
          back.rest.clear();
        }
      }
      back.rest.push_back(part);
    }
    return back;
  }

  void add_back(BackMatter back) {
    // What is cut out needs a right-hand page, with nothing behind it.
    const bool needs_backs = at_back("cutouts") && order_.plan.two_sided;
    for (std::vector<Frame>& section : back.sections) add_pages(std::move(section));
    const bool has_tournament = at_back("tournament") && !ends_with_tournament_;
    const bool is_reference = !any_of(back.rest, [](const Content& part) {
      return part->part() == "puzzles" || part->part() == "boards";
    });
    add_poured(is_reference ? reference_context() : context_, back.rest, needs_backs ? 2 : 1,
               has_tournament ? 1 : 0);
    if (has_tournament) add_form(tournament_sheet(context_, body_), "tournament");
    if (!at_back("cutouts")) return;
    std::vector<Frame> sheets = counter_sheets(context_, printed_boards(), body_);
    for (Frame& sheet : sheets) {
      &sheet == sheets.data() ? add_form(std::move(sheet), "cutouts")
                              : add(std::move(sheet), say("cutouts"));
      if (needs_backs) pages_.emplace_back();
    }
  }

  void add_ending() {
    const int covers = back_covers();
    add_poured(reference_context(), index_, 1, 0);
    if (ends_with_tournament_) add_form(tournament_sheet(context_, body_), "tournament");
    add_scores_until(order_.multiple_of, covers);
    if (covers == 2) pages_.emplace_back();
    if (covers > 0) pages_.push_back({back_cover(context_, selection_, order_.plan.live_size())});
  }

  const DrawingContext& context_;
  const Selection& selection_;
  const BookOrder& order_;
  Typesetter other_setter_;  // for the second thread
  Template reference_;
  Size body_;
  Contents contents_;  // of each chapter
  std::vector<Poured> chapters_;
  std::vector<BookPage> pages_;
  Contents index_;
  bool ends_with_tournament_ = false;
  bool chapters_added_ = false;
};

}  // namespace

std::vector<Frame> book_pages(const DrawingContext& context, const Selection& selection,
                              const BookOrder& order) {
  return Binder(context, selection, order).pages();
}

}  // namespace boardprint
