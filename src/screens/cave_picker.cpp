// Chooses any cave that the player has reached, from pages of pictures.
#include <algorithm>

#include "activities/common/slices.hpp"
#include "cave/limits.hpp"
#include "format/text.hpp"
#include "generator/generator.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

std::string key_of(CaveId id) {
  return std::string(name_of(id.mode)) + "-" + std::to_string(id.number);
}

std::string caves_of(Mode mode) {
  return mode == Mode::puzzle ? "Puzzles" : std::string(title_of(mode)) + " caves";
}

class CavePicker final : public Screen {
 public:
  CavePicker(ScreenContext& context, Mode mode)
      : Screen({.name = "caves", .works = true}), context_(context) {
    show(mode);
  }

  void build(MenuBuilder& menu) override {
    const GridShape grid = context_.thumbnails.grid();
    menu.title(caves_of(mode_), MenuStyle::gallery);
    const std::string best = " Best score " + format::with_commas(record().best_score) + ".";
    menu.say(format::with_commas(record().reached - 1) + " won." +
             (mode_ == Mode::puzzle ? "" : best));
    menu.columns(grid.columns);
    for (const CaveNumber cave : grid.caves_beside(in_view_, limits::cave_number)) {
      offer_cave(menu, {mode_, cave});
    }
    if (int page = grid.page_of(in_view_); menu.pages(page, grid.page_of(record().reached) + 1)) {
      in_view_ = grid.first_on(page);
    }
    const Mode other = all_modes[(static_cast<std::size_t>(mode_) + 1) % all_modes.size()];
    if (menu.button("mode", caves_of(other), {.compact = true})) {
      show(other);
    }
    back_button(menu, context_.requests, {.compact = true});
  }

  // Deals and paints the first cave in view that lacks its picture or its par.
  bool work() override {
    Thumbnails& thumbnails = context_.thumbnails;
    for (const CaveNumber cave : thumbnails.grid().caves_beside(in_view_, record().reached)) {
      const CaveId id{mode_, cave};
      if (thumbnails.find(key_of(id)) && (mode_ != Mode::puzzle || par_of(cave))) {
        continue;
      }
      if (context_.supply.prepare(id, thinking_slice)) {
        const generator::Dealt dealt = context_.supply.take(id);
        if (mode_ == Mode::puzzle) {
          pars_.emplace_back(cave, generator::par_of(dealt.proof));
        }
        thumbnails.paint(key_of(id), dealt.cave, cave);
      }
      return true;
    }
    return false;
  }

 private:
  using Par = std::pair<CaveNumber, int>;

  // Turns to the furthest cave reached.
  void show(Mode mode) {
    mode_ = mode;
    in_view_ = record().reached;
  }

  [[nodiscard]] const format::Record& record() const { return context_.save().record(mode_); }

  [[nodiscard]] std::optional<int> par_of(CaveNumber puzzle) const {
    const auto found = std::ranges::find(pars_, puzzle, &Par::first);
    return found != pars_.end() ? std::optional(found->second) : std::nullopt;
  }

  [[nodiscard]] std::string progress_in(CaveNumber cave) const {
    const auto steps = record().best_time(cave);
    if (steps && mode_ == Mode::puzzle) {
      const std::optional<int> par = par_of(cave);
      return "Best " + std::to_string(*steps) + (par ? ", par " + std::to_string(*par) : "");
    }
    if (steps) {
      const int tenths = *steps * 10 / steps_per_second;
      return "Best " + std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " s";
    }
    if (cave == record().reached) {
      return "Next to win";
    }
    return cave < record().reached ? "Won" : "Not reached";
  }

  void offer_cave(MenuBuilder& menu, CaveId id) {
    const bool reached = id.number <= record().reached;
    const ButtonLook look{.note = progress_in(id.number),
                          .picture = reached ? context_.thumbnails.find(key_of(id)) : nullptr,
                          .primary = id.number == record().reached};
    const std::string label =
        (id.mode == Mode::puzzle ? "Puzzle " : "Cave ") + std::to_string(id.number);
    if (!menu.tile(key_of(id), label, look)) {
      return;
    }
    if (reached) {
      context_.requests.start(context_.courses.from(id));
    } else {
      context_.requests.tell("Not reached yet",
                             "Win cave " + std::to_string(id.number - 1) + " to open it.");
    }
  }

  ScreenContext& context_;
  Mode mode_ = Mode::dash;
  CaveNumber in_view_ = 1;  // The page is the one that holds this cave, whatever the grid's shape.
  std::vector<Par> pars_;   // Of each puzzle that has been dealt.
};

}  // namespace

ScreenPointer cave_picker(ScreenContext& context, Mode mode) {
  return std::make_unique<CavePicker>(context, mode);
}

}  // namespace rockfall::app::screens
