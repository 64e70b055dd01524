#include "compose/pour.hpp"

#include "base/containers.hpp"
#include "compose/flow.hpp"
#include "content/boards.hpp"
#include "content/book/chapters.hpp"
#include "figures/mat/fit.hpp"
#include "paper/coins.hpp"

namespace boardprint {
namespace {

/// Of the pictures, the largest first. At the last, each is as small as it may be.
constexpr std::array zooms{1.6, 1.4, 1.25, 1.12, 1.0, 0.9, 0.8, 0.0};

/// Of the pictures on a page that would otherwise be thin.
constexpr std::array enlargements{1.2, 1.4, 1.65, 1.9, 2.2, 2.6};

/// How much of each page is offered to the text, so that the last gets its share.
constexpr std::array shares{1.0, 0.93, 0.86, 0.79, 0.72, 0.65, 0.55};

// Ways to set a chapter in the same number of pages are weighed by these costs.
constexpr double best_zoom = 1.3;
constexpr double cost_of_other_pictures = 0.6;
constexpr double cost_of_a_small_board = 0.8;
constexpr double cost_of_fewer_coins = 1.2;
constexpr double cost_of_two_zooms = 0.05;
constexpr double cost_of_moving = 0.3;
constexpr double cost_of_leaving_the_board = 0.35;
constexpr double cost_of_a_reminder = 0.3;
constexpr double cost_of_a_bare_reminder = 0.9;
constexpr double cost_of_a_stray = 0.25;  // a few lines with no column beside them
constexpr double cost_of_a_parted_band = 0.4;
constexpr double cost_of_no_border = 0.45;

double cost_of_emptiness(double share) {
  const double noticed = std::max(0.0, share - 0.12);
  return noticed * noticed * 8 + (share > 0.36 ? 0.6 : 0);
}

/// The rules in short, which face the board on the last spread.
enum class Reminder { none, bare, with_pictures };

/// What is decided before any block is cut.
struct Choices {
  double zoom = 0;
  Contents moved;
  bool is_under_board = false;  // what the template would have there
  Reminder reminder = Reminder::none;
  double zoom_of_movables = zoom;
  double zoom_under_board = std::min(zoom, 1.0);
  int spare_pictures = 0;  // that a bare reminder has room for after all

  bool has_reminder() const { return reminder != Reminder::none; }
};

/// A chapter's blocks, as some choices have them.
struct Material {
  Flow flow;
  int in_sight;  // how many of its first blocks should be seen from the board
  Frame under_board;
  Frame reminder;
};

struct Plan {
  Choices choices;
  int place = 0;
  std::vector<FlowPage> pages;
  double cost = std::numeric_limits<double>::infinity();
};

class ChapterPourer {
 public:
  ChapterPourer(const DrawingContext& context, const Node& chapter, const PageRoom& room)
      : context_(context.themed(chapter.theme)),
        regions_(context.design.regions),
        chapter_(chapter),
        room_(room),
        grid_(context.design, room.text, chapter.language) {
    for (const Content& part : chapter.children) {
      if (part->role == Role::board) board_ = part;
      if (part->part() == "reminder") reminder_ = part;
      if (part != board_ && part != reminder_) parts_.push_back(part);
    }
    if (!board_) return;
    places_ = places_for(context_, *board_, room);
    for (const BoardPlace& place : places_) {
      board_heights_.push_back(
          placed_board(context_.draft(), board_, place, room).front().height());
    }
  }

  /// No way takes fewer pages than the last, in which least stays.
  int least_pages() {
    const int pages = std::max(
        material_for(context_.draft(), all_choices().back()).flow.pages_needed(), board_ ? 2 : 0);
    return pages + (room_.in_spreads ? pages % 2 : 0);
  }

  Poured poured() {
    const std::vector<Choices> all = all_choices();
    int pages = least_pages();
    for (const int most = pages * 2 + 12; best_.pages.empty() && pages > 0; ++pages) {
      if (pages > most) {
        throw Error("the words under the board leave it no room",
                    "Shorten them, or use larger paper.");
      }
      if ((room_.pages_before + pages) % (room_.in_spreads ? 2 : room_.multiple_of) != 0) continue;
      for (const Choices& choices : all) consider(choices, pages);
    }
    best_ = best_for_coins_[coins_at(best_.place)];
    if (best_.choices.is_under_board) enlarge_under_board();
    if (best_.choices.has_reminder() && context_.design.is_large_print()) {
      for (int page = 0; page + 1 < count_of(best_.pages); ++page) enlarge_pictures_on(page);
    }
    if (best_.choices.reminder == Reminder::bare) add_spare_pictures();
    return drawn();
  }

 private:
  Length gap() const { return context_.type().body.leading * 0.6; }
  bool lies(BoardPlace::Lie lie) const { return board_ && places_.front().lie == lie; }

  std::vector<Choices> all_choices() const {
    std::vector<Contents> moves(1);
    for (const Content& part : parts_) {
      if (!room_.has_back || !contains(regions_.movable, part->part())) continue;
      for (Contents more : std::vector(moves)) {
        more.push_back(part);
        moves.push_back(std::move(more));
      }
    }
    const bool may_remind = reminder_ && room_.in_spreads;
    std::vector<Choices> all;
    for (const Contents& moved : moves) {
      for (const double zoom : zooms) {
        // Large print saves no paper on its pictures.
        if (context_.design.is_large_print() && zoom < 1) break;
        // What could move may instead be enlarged, to fill a long chapter.
        for (const double enlarged : {2.0, 1.6, zoom}) {
          if (enlarged != zoom && (!moved.empty() || !room_.has_back)) continue;
          for (const bool is_under_board : {false, true}) {
            if (is_under_board && !lies(BoardPlace::Lie::upright)) continue;
            for (const Reminder reminder :
                 {Reminder::with_pictures, Reminder::bare, Reminder::none}) {
              if (!may_remind && reminder != Reminder::none) continue;
              all.push_back({zoom, moved, is_under_board, reminder, enlarged});
            }
          }
        }
      }
    }
    return all;
  }

  /// Drafts are kept, since each serves many choices.
  Blocks blocks_for(const DrawingContext& context, const Contents& parts, double zoom) {
    if (!context.is_draft || !own_zooms_.empty())
      return blocks_of(context, grid_, parts, zoom, own_zooms_);
    const auto [found, is_new] = drafts_.try_emplace({parts, zoom});
    if (is_new) found->second = blocks_of(context, grid_, parts, zoom);
    return found->second;
  }

  Material material_for(const DrawingContext& context, const Choices& choices) {
    Blocks text;
    Blocks under_board;
    int in_sight = 0;
    for (auto part = parts_.begin(); part != parts_.end(); ++part) {
      const std::string name = (*part)->part();
      Contents some{*part};
      if (part + 1 != parts_.end() && part[1]->role == Role::facts) some.push_back(*++part);
      const bool is_moved = contains(choices.moved, *part);
      if (is_moved) some.back() = pointer_for(*part);
      std::erase(some, nullptr);
      const bool is_under = choices.is_under_board && contains(regions_.under_board, name);
      const double zoom =
          contains(regions_.movable, name) ? choices.zoom_of_movables : choices.zoom;
      Blocks blocks = blocks_for(context, some, is_under ? choices.zoom_under_board : zoom);
      // Where a band is no wider than a column, a pointer can stay with the one before it.
      if (is_moved && grid_.columns == 1 && !text.empty()) {
        for (Block& block : blocks) block.is_band = text.back().is_band;
      }
      append(is_under ? under_board : text, blocks);
      if (contains(regions_.in_sight, name)) in_sight = count_of(text);
    }
    Frame reminder;
    if (choices.has_reminder()) {
      const bool is_bare = choices.reminder == Reminder::bare;
      Blocks blocks = blocks_for(
          context,
          is_bare ? reminder_with(*reminder_, choices.spare_pictures) : reminder_->children,
          choices.zoom);
      reminder = Flow(blocks, grid_).in_one_piece();
      // Large type makes even the bare words too long for a page. They then start earlier.
      if (is_bare && reminder.height() > grid_.page.height) {
        for (Block& block : std::span(blocks).subspan(1)) block.needs_head = true;
        append(text, blocks);
        reminder = {};
      }
    }
    return {Flow(std::move(text), grid_), in_sight,
            Flow(std::move(under_board), grid_).in_one_piece(), std::move(reminder)};
  }

  Content pointer_for(const Content& moved) {
    return pointers_.try_emplace(moved, pointer_to(context_.design, *moved)).first->second;
  }

  /// The board faces the first page, unless a reminder or the end of the rules is to face it.
  int board_page(const Choices& choices, int pages) const {
    if (!board_) return -1;
    if (lies(BoardPlace::Lie::across_spread)) return pages - 2;
    return room_.in_spreads && !choices.has_reminder() ? 1 : pages - 1;
  }

  /// What each page has left for the text. It is negative if the rest does not fit.
  std::vector<Length> heights_for(const Choices& choices, const Material& material, int place,
                                  int pages) const {
    std::vector<Length> heights(pages, grid_.page.height);
    const int at = board_page(choices, pages);
    if (at < 0) return heights;
    const auto taken = [&](const Frame& frame) {
      return frame.items.empty() ? Length{} : frame.height() + gap();
    };
    heights[at] = room_.for_board().height - board_heights_[place] - taken(material.under_board);
    if (lies(BoardPlace::Lie::across_spread)) heights[at + 1] = heights[at];
    if (choices.has_reminder()) {
      heights[at - 1] = std::max(Length{}, heights[at - 1] - taken(material.reminder));
    }
    return heights;
  }

  double cost_of(const Choices& choices, int place) const {
    double cost = std::abs(best_zoom - std::max(choices.zoom, 0.5)) * cost_of_other_pictures +
                  count_of(choices.moved) * cost_of_moving;
    if (choices.reminder == Reminder::with_pictures) cost += cost_of_a_reminder;
    if (choices.reminder == Reminder::bare) cost += cost_of_a_bare_reminder;
    if (choices.zoom_of_movables != choices.zoom) cost += cost_of_two_zooms;
    if (!board_) return cost;
    const BoardSize& size = places_[place].size;
    const BoardSize& largest = places_.front().size;
    constexpr Length large_coin = 26_mm;
    cost += (1 - size.pitch.across / largest.pitch.across) * cost_of_a_small_board +
            (1 - std::min(size.piece, large_coin) / std::min(largest.piece, large_coin)) *
                cost_of_fewer_coins;
    return cost + (choices.is_under_board ? 0 : cost_of_leaving_the_board);
  }

  void consider(const Choices& choices, int pages) {
    const int at = board_page(choices, pages);
    const bool needs_length = choices.has_reminder() || choices.zoom_of_movables != choices.zoom;
    const auto is_hopeless = [&](int place) {
      return cost_of(choices, place) >= best_.cost + (board_ ? cost_of_no_border : 0);
    };
    if (is_hopeless(0) || (needs_length && pages == 2) || at == 0) return;
    const Material material = material_for(context_.draft(), choices);
    if (material.reminder.height() > grid_.page.height) return;
    for (int place = 0; place < std::max(1, count_of(places_)) && !is_hopeless(place); ++place) {
      const std::vector<Length> heights = heights_for(choices, material, place, pages);
      if (at >= 0 && heights[at] < -negligible) continue;
      for (const double share : shares) {
        auto broken = material.flow.broken(offered(choices, heights, share), at);
        if (!broken) break;
        if (at == 1 && reminder_ && (*broken)[1].end < material.in_sight) break;
        Plan plan{choices, place, std::move(*broken), cost_of(choices, place)};
        plan.cost += cost_of_pages(plan.pages, heights, at);
        if (plan.cost < best_.cost - 1e-9) best_ = plan;
        // A border may cost the pictures some of their size, but never the board a coin.
        if (at >= 0 && wanted_for_border(place) > Length{}) {
          const double had = spare_at(plan.pages[at], heights[at]) / wanted_for_border(place);
          plan.cost += (1 - std::clamp(had, 0.0, 1.0)) * cost_of_no_border;
        }
        Plan& rival = best_for_coins_[coins_at(place)];
        if (plan.cost < rival.cost - 1e-9) rival = std::move(plan);
      }
    }
  }

  double cost_of_pages(const std::vector<FlowPage>& pages, const std::vector<Length>& heights,
                       int at) const {
    double cost = 0;
    for (int page = 0; page < count_of(pages) - (room_.ends_with_a_form ? 1 : 0); ++page) {
      // Room round a board is less of a hole than room under text.
      const bool is_bare_board = page == at && pages[page].rows.empty();
      cost += cost_of_emptiness((heights[page] - pages[page].filled) / grid_.page.height -
                                (is_bare_board ? 0.06 : 0));
      if (at >= 0 && pages[page].has_an_empty_column) cost += cost_of_a_stray;
      if (at >= 0 && pages[page].continues_a_band) cost += cost_of_a_parted_band;
    }
    return cost;
  }

  Strings coins_at(int place) const {
    return board_ ? things_that_fit(places_[place].size.piece) : Strings{};
  }

  Length wanted_for_border(int place) const {
    const Equipment& equipment = equipment_of(*board_);
    return growth_for(context_, regions_.board_border, equipment, places_[place].size) /
           room_.scale;
  }

  /// What the text leaves of the `height` that it had on the board's page.
  Length spare_at(const FlowPage& page, Length height) const {
    return page.rows.empty() ? height : height - page.height - gap();
  }

  /// Text goes under the board only where that keeps its order plain.
  std::vector<Length> offered(const Choices& choices, std::vector<Length> heights,
                              double share) const {
    const int at = board_page(choices, count_of(heights));
    for (int page = 0; page + 1 < count_of(heights); ++page) {
      if (page != at) heights[page] = heights[page] * share;
    }
    if (at < 0) return heights;
    const bool takes_text = lies(BoardPlace::Lie::upright) && !choices.has_reminder() &&
                            heights[at] - gap() > context_.type().body.leading * 2;
    heights[at] = takes_text ? heights[at] - gap() : Length{};
    if (lies(BoardPlace::Lie::across_spread)) heights[at + 1] = {};
    return heights;
  }

  /// Into the room that is left on the board's page.
  void enlarge_under_board() {
    const int pages = count_of(best_.pages);
    const int at = board_page(best_.choices, pages);
    const Length needed = best_.pages[at].height + gap() * 2 + wanted_for_border(best_.place);
    for (Choices larger = best_.choices; larger.zoom_under_board < best_zoom;) {
      larger.zoom_under_board = std::max(larger.zoom_under_board, 0.8) + 0.15;
      if (heights_for(larger, material_for(context_.draft(), larger), best_.place, pages)[at] <
          needed)
        return;
      best_.choices = larger;
    }
  }

  /// In large type a rule takes half a page, and what is left is too little for the next.
  void enlarge_pictures_on(int page) {
    const int pages = count_of(best_.pages);
    const int at = board_page(best_.choices, pages);
    const Material material = material_for(context_.draft(), best_.choices);
    const std::vector<Length> heights = heights_for(best_.choices, material, best_.place, pages);
    if (heights[page] - best_.pages[page].height < grid_.page.height * 0.2) return;
    const int first = page > 0 ? best_.pages[page - 1].end : 0;
    const auto blocks =
        std::span(material.flow.blocks()).subspan(first, best_.pages[page].end - first);
    Zooms kept = own_zooms_;
    double least = cost_of_pages(best_.pages, heights, at);
    const int partings = material.flow.partings_in(best_.pages);
    for (const double zoom : enlargements) {
      for (const Block& block : blocks) {
        if (block.illustrated != nullptr) own_zooms_[block.illustrated] = zoom;
      }
      const Flow flow = material_for(context_.draft(), best_.choices).flow;
      for (const double share : shares) {
        auto broken = flow.broken(offered(best_.choices, heights, share), at);
        if (!broken) break;
        const double cost = cost_of_pages(*broken, heights, at);
        if (cost > least - 0.01 || flow.partings_in(*broken) > partings) continue;
        least = cost;
        best_.pages = std::move(*broken);
        kept = own_zooms_;
      }
    }
    own_zooms_ = std::move(kept);
  }

  /// As many as the reminder's page has room for.
  void add_spare_pictures() {
    const int facing = board_page(best_.choices, count_of(best_.pages)) - 1;
    const Length text = best_.pages[facing].height;
    const Length room = grid_.page.height - (text > Length{} ? text + gap() : Length{});
    Choices more = best_.choices;
    const int most = count_of(pictures_of_reminder(*reminder_));
    while (++more.spare_pictures <= most) {
      const Blocks blocks =
          blocks_for(context_.draft(), reminder_with(*reminder_, more.spare_pictures), more.zoom);
      if (Flow(blocks, grid_).in_one_piece().height() <= room) best_.choices = more;
    }
  }

  Poured drawn() {
    const int count = count_of(best_.pages);
    Poured poured{.board_page = board_page(best_.choices, count), .moved = best_.choices.moved};
    const Material material = material_for(context_, best_.choices);
    const std::vector<Length> heights = heights_for(best_.choices, material, best_.place, count);
    for (int page = 0; page < count; ++page) {
      const Length room = page == poured.board_page ? best_.pages[page].height : heights[page];
      poured.pages.push_back(material.flow.drawn(best_.pages[page], room));
    }
    if (!board_) return poured;
    const int at = poured.board_page;
    if (!material.reminder.items.empty()) {
      Frame& facing = poured.pages[at - 1];
      facing.stack(material.reminder,
                   gap() + std::clamp(heights[at - 1] - facing.height(), {}, gap() * 2));
    }
    const BoardPlace place = with_border(context_, *board_, places_[best_.place], room_,
                                         spare_at(best_.pages[at], heights[at]));
    poured.board_size = place.size;
    std::vector<Frame> boards = placed_board(context_, board_, place, room_);
    const Length left = heights[at] + board_heights_[best_.place] - boards.front().height();
    for (int half = 0; half < count_of(boards); ++half) {
      Frame& page = poured.pages[at + half];
      page = board_over(room_, std::move(boards[half]), std::move(page), material.under_board, left,
                        gap());
    }
    return poured;
  }

  DrawingContext context_;
  const Regions& regions_;
  const Node& chapter_;
  const PageRoom& room_;
  Grid grid_;
  Contents parts_;
  Content board_;
  Content reminder_;
  std::vector<BoardPlace> places_;
  std::vector<Length> board_heights_;
  std::map<Content, Content> pointers_;
  std::map<std::pair<Contents, double>, Blocks> drafts_;
  Zooms own_zooms_;
  Plan best_;
  std::map<Strings, Plan> best_for_coins_;  // with the cost of their borders
};

}  // namespace

Poured pour(const DrawingContext& context, const Node& chapter, const PageRoom& room) {
  return ChapterPourer(context, chapter, room).poured();
}

int least_pages(const DrawingContext& context, const Node& chapter, const PageRoom& room) {
  return ChapterPourer(context, chapter, room).least_pages();
}

Frame in_one_piece(const DrawingContext& context, const Contents& parts, Length width,
                   const std::string& language) {
  const Grid grid(context.design, {width, 10000_mm}, language);
  return Flow(blocks_of(context, grid, parts, 0), grid).in_one_piece();
}

}  // namespace boardprint
