// The caves of Dash, of Rockfall or of the puzzles, with the player's marks and bests.
#include <algorithm>

#include "activities/common/slices.hpp"
#include "cave/limits.hpp"
#include "format/text.hpp"
#include "screens/screens.hpp"
#include "storage/owed_marks.hpp"

namespace rockfall::app::screens {
namespace {

// The list goes a little past the furthest cave, and no further back than a browser can scroll.
constexpr int caves_ahead = 12;
constexpr int fewest_listed = 28;
constexpr int most_listed = 10'000;

class ModeCaves final : public Screen {
 public:
  ModeCaves(ScreenContext& context, Mode mode)
      : Screen({.name = "caves", .works = true}), context_(context), mode_(mode) {}

  void build(MenuBuilder& menu) override {
    // In the order of `Mode`.
    constexpr std::array picture_shapes{1.12F, 1.7F, 1.25F};
    const CaveNumber reached = context_.save().record(mode_).reached;
    const CaveNumber last =
        std::max(std::min(reached, limits::cave_number - caves_ahead) + caves_ahead, fewest_listed);
    const int count = std::min(last, most_listed);
    first_ = last - count + 1;
    menu.title(is_puzzle() ? "Puzzles" : title_of(mode_), MenuStyle::gallery);
    menu.subtitle(progress_in_words());
    offer_lessons(menu, context_, mode_);
    const TileGrid grid =
        context_.thumbnails.grid(picture_shapes[static_cast<std::size_t>(mode_)], count);
    for (const int place : menu.scroll_through(grid, count, reached - first_)) {
      offer_cave(menu, {mode_, first_ + place});
    }
    to_paint_ = menu.nearest_places();
    back_button(menu, context_.requests);
    if (!is_puzzle() && menu.action("lessons", "Lessons")) {
      context_.requests.open(lessons(context_, mode_));
    }
    const std::string label = is_puzzle() ? "Play puzzle " + std::to_string(reached)
                                          : "Play " + std::string(title_of(mode_));
    if (menu.action("play", label, {.primary = true})) {
      context_.requests.start(context_.courses.from({mode_, is_puzzle() ? reached : 1}));
    }
  }

  bool work() override {
    for (const int place : to_paint_) {
      const CaveId id{mode_, first_ + place};
      if (!context_.thumbnails.find(key_of(id))) {
        if (context_.supply.prepare(id, thinking_slice)) {
          context_.thumbnails.paint(key_of(id), context_.supply.take(id).cave, id.number);
        }
        return true;
      }
    }
    return award_owed_marks(context_.storage.saves, context_.supply, thinking_slice);
  }

 private:
  static std::string key_of(CaveId id) {
    return std::string(name_of(id.mode)) + "-" + std::to_string(id.number);
  }

  [[nodiscard]] bool is_puzzle() const { return mode_ == Mode::puzzle; }

  [[nodiscard]] std::string progress_in_words() const {
    const MarkCount marks = count_marks(context_.save(), mode_);
    if (is_puzzle()) {
      return marks.cleared == 0 ? "Move the rocks to clear a way. Take all the time you like."
                                : format::with_commas(marks.cleared) + " solved, " +
                                      format::with_commas(marks.time) + " in par.";
    }
    const int best = context_.save().record(mode_).best_score;
    return best == 0 ? std::string(description_of(mode_)) + ". You have three lives."
                     : "Best score " + format::with_commas(best) + ". " +
                           format::counted(marks.total(), "mark") + ".";
  }

  [[nodiscard]] std::string note_on(CaveId id, bool cleared) const {
    if (const std::optional<int> best = best_in(context_.save(), id)) {
      return "Best " +
             (is_puzzle() ? format::counted(*best, "move") : play::in_seconds(duration_of(*best)));
    }
    if (cleared) {
      return is_puzzle() ? "Solved" : "Cleared";
    }
    return is_puzzle() ? "To solve" : "Next to win";
  }

  void offer_cave(MenuBuilder& menu, CaveId id) {
    const bool open = is_open(context_.save(), id);
    const format::Marks marks = marks_held(context_.save(), id);
    const ButtonLook look{
        .note = open ? note_on(id, marks.cleared) : "Locked",
        .picture = context_.thumbnails.find(key_of(id)),
        .dimmed = !open,
        .badges = open ? context_.thumbnails.badges_for(marks, is_puzzle()) : Badges{}};
    if (!menu.tile(key_of(id), (is_puzzle() ? "Puzzle " : "Cave ") + std::to_string(id.number),
                   look)) {
      return;
    }
    if (open) {
      context_.requests.start(context_.courses.from(id));
    } else {
      context_.requests.tell("Not open yet",
                             is_puzzle()
                                 ? "Three puzzles are open at a time. Solve one to open the next."
                                 : "Win cave " + std::to_string(id.number - 1) + " to open it.");
    }
  }

  ScreenContext& context_;
  Mode mode_;
  CaveNumber first_ = 1;       // The cave at the top of the list.
  std::vector<int> to_paint_;  // Places in the list.
};

}  // namespace

ScreenPointer mode_caves(ScreenContext& context, Mode mode) {
  return std::make_unique<ModeCaves>(context, mode);
}

}  // namespace rockfall::app::screens
