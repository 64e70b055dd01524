#include "compose/board_page.hpp"

#include <fmt/core.h>

#include "compose/opening.hpp"
#include "figures/ruler.hpp"
#include "paper/coins.hpp"

namespace boardprint {
namespace {

constexpr Length breathing_room = 1.5_mm;

/// Everything on the sheet but the board, and the room that it leaves.
struct Surround {
  Frame page;
  Rect room;
};

Surround surround(const Kit& kit, const std::string& name, const std::string& aim,
                  const std::string& fits, const Paper& paper, bool landscape) {
  const Rect area = paper.printable(landscape).inset(0.6_mm);
  const Length text_left = area.left + ruler_thickness + breathing_room;
  const Length width = area.right - text_left;
  Frame page{paper.sheet(landscape)};

  Frame head;
  head.stack(kit.setter.plain(name, kit.type().heading, area.width(), Align::center));
  head.stack(kit.setter.plain(aim, kit.type().caption, area.width(), Align::center), 0.5_mm);

  const Length ruler_room = std::min(width, area.height() - head.height() - 25_mm);
  Frame foot;
  foot.stack(ruler(kit, ruler_room));
  const std::string check =
      kit.design.say(has_card_mark(ruler_room) ? "scale-check" : "scale-check-short");
  foot.stack(kit.setter.plain(check + " " + fits, kit.type().small, width), 1_mm);

  const Rect room{text_left, area.top + head.height() + breathing_room, area.right,
                  area.bottom - foot.height() - breathing_room};
  page.place(std::move(head), area.corner());
  page.place(std::move(foot), {text_left, room.bottom + breathing_room});
  page.place(ruler(kit, ruler_room), Transform::turned(-1, {area.left, room.bottom}));
  return {std::move(page), room};
}

}  // namespace

std::string fitting_pieces(const Template& design, Length widest) {
  const std::string things = things_that_fit(widest);
  const Length rounded = Length::from_mm(std::floor(widest.mm() * 2 + 0.001) / 2);
  return design.say(things.empty() ? "fits-tiny" : "fits",
                    {{"width", in_mm(rounded)}, {"things", things}});
}

BoardPages board_pages(const Kit& kit, const Layout& layout, const Variant& variant,
                       const Paper& paper, std::optional<Pitch> pitch) {
  const Board& board = variant.equipment.board();
  const auto sheet = [&](bool landscape, Length piece) {
    return surround(kit, full_name(layout, variant), variant.aim, fitting_pieces(kit.design, piece),
                    paper, landscape);
  };
  // The words at the foot name the pieces, so room is first measured with the longest such words.
  constexpr Length wordiest_piece = 23.5_mm;
  const std::array rooms{sheet(false, wordiest_piece).room.size(),
                         sheet(true, wordiest_piece).room.size()};
  const std::array fills{size_to_fill(board, rooms[0]), size_to_fill(board, rooms[1])};
  const bool turning_gains = fills[1].pitch.across > fills[0].pitch.across;
  const BoardSize size = pitch ? size_by_pitch(board, *pitch) : fills[turning_gains ? 1 : 0];

  const Size needed = play_view(board, size).size();
  const bool landscape = !rooms[0].holds(needed);
  if (!rooms[landscape ? 1 : 0].holds(needed)) {
    throw Error(fmt::format("at a pitch of {} the board is {} by {}, which does not fit {}",
                            in_mm(size.pitch.across), in_mm(needed.width), in_mm(needed.height),
                            paper.name),
                fmt::format("Use larger paper, or a pitch of at most {}.",
                            in_mm(fills[turning_gains ? 1 : 0].pitch.across)));
  }
  Surround around = sheet(landscape, size.piece);
  around.page.place(play_board(kit, variant.equipment, size), around.room.centering(needed));
  return {{std::move(around.page)}, size};
}

}  // namespace boardprint
