// The caves of the set that is being edited, with the verdict on each.
#include <algorithm>
#include <utility>

#include "activities/common/slices.hpp"
#include "activities/edit.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"
#include "screens/editor_questions.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

using editor::Draft;

// As in "12 diamonds, 20 s".
std::string goals_in_brief(Goals goals, bool on_two_lines) {
  if (!has_marks(goals)) {
    return "No goals";
  }
  const std::string diamonds = goals.diamonds > 0 ? format::counted(goals.diamonds, "diamond") : "";
  const std::string time = goals.seconds > 0 ? std::to_string(goals.seconds) + " s" : "";
  const char* between = on_two_lines ? ",\n" : ", ";
  return "Goals: " + diamonds + (diamonds.empty() || time.empty() ? "" : between) + time;
}

class CavesOfDraft final : public Screen {
 public:
  CavesOfDraft(ScreenContext& context, Edit& edit)
      : Screen({.name = "editor-caves", .escape = "edit", .works = true}),
        context_(context),
        edit_(edit) {}

  void build(MenuBuilder& menu) override {
    if (std::exchange(revision_, draft_.revision()) != draft_.revision()) {
      follow_draft();
    }
    const int count = draft_.cave_count();
    menu.title("Caves of the set", MenuStyle::gallery);
    menu.subtitle(subtitle());
    TileGrid grid = context_.thumbnails.grid(usual_cave_shape, count);
    constexpr float room_for_goals = 220;  // On one line of a tile.
    const bool is_narrow = context_.preferences.screen_in_units().x <
                           room_for_goals * static_cast<float>(grid.columns);
    grid.note_lines = is_narrow && any_goals_ ? 3 : 2;
    const std::vector<int> places = menu.scroll_through(grid, count, draft_.current());
    const std::optional<TileMove> move = menu.reorder_tiles();
    for (const int at : places) {
      offer_cave(menu, at, is_narrow);
    }
    near_ = menu.nearest_places();
    const std::uint64_t revision = draft_.revision();
    if (move) {
      draft_.select(move->from);
      move_cave(move->to - move->from);
    }
    offer_changes(menu);
    if (menu.action("play", "Play the set")) {
      edit_.play_set();
    }
    if (menu.action("edit", "Edit cave " + std::to_string(draft_.current() + 1))) {
      context_.requests.add(Navigation::close_all_screens);
    }
    if (draft_.revision() != revision) {
      edit_.keep();
      menu.reopen_at(draft_.current());
    }
  }

  bool take_shortcut(Shortcut shortcut) override {
    const bool changed = (shortcut == Shortcut::undo && draft_.undo()) ||
                         (shortcut == Shortcut::redo && draft_.redo());
    edit_.keep();
    return changed;
  }

  bool work() override {
    // Only the pictures near the view are held.
    for (int at = 0; at < std::ssize(listings_); ++at) {
      if (std::ranges::count(near_, at) == 0) {
        listings_[at] = {};
      }
    }
    const auto wanted =
        std::ranges::find(near_, false, [&](int at) { return listings_[at].up_to_date; });
    if (wanted == near_.end()) {
      return edit_.state().set_judge.work(draft_, near_, thinking_slice);
    }
    Listing& listing = listings_[*wanted] = {.up_to_date = true};
    if (const Result<AnyCave> cave = draft_.cave(*wanted)) {
      listing.size = cave->size();
      listing.picture = context_.thumbnails.picture_of(*cave, *wanted + 1);
    }
    return true;
  }

 private:
  // After a change a cave keeps its old picture until it has been read again.
  struct Listing {
    Picture picture;
    Size size;
    bool up_to_date = false;
  };

  void follow_draft() {
    listings_.resize(draft_.cave_count());
    any_goals_ = false;
    any_levels_ = draft_.has_levels();
    for (int at = 0; at < draft_.cave_count(); ++at) {
      listings_[at].up_to_date = false;
      any_goals_ = any_goals_ || has_marks(format::read_cave_info(draft_.entry(at)).goals);
      any_levels_ = any_levels_ || format::levels_of(draft_.entry(at)) > 1;
    }
  }

  [[nodiscard]] std::string subtitle() const {
    if (news_at_ == draft_.revision()) {
      return news_;
    }
    if (draft_.cave_count() == 1) {
      return "Add a cave to make this a set.";
    }
    return context_.preferences.uses_touch()
               ? "Hold a cave, and drag it to move it."
               : "Move a cave by dragging, or with Shift and an arrow.";
  }

  void tell(std::string news) {
    news_ = std::move(news);
    news_at_ = draft_.revision();
    context_.platform.announce(news_);
  }

  // Pressing a cave selects it, and pressing it again goes on to edit it.
  void offer_cave(MenuBuilder& menu, int at, bool is_narrow) {
    const Listing& listing = listings_[at];
    const editor::Finding* finding = edit_.state().set_judge.find(draft_, at);
    std::string note(label_of(finding != nullptr ? finding->verdict : editor::Verdict::thinking));
    if (listing.size.area() > 0) {
      note += ", " + format::dimensions_of(listing.size);
    }
    note += "\n" + goals_in_brief(format::read_cave_info(draft_.entry(at)).goals, is_narrow);
    const bool is_current = at == draft_.current();
    if (menu.tile("cave-" + std::to_string(at + 1), draft_.name_of(at),
                  {.note = note, .picture = listing.picture, .primary = is_current})) {
      if (is_current) {
        context_.requests.add(Navigation::close_all_screens);
      }
      draft_.select(at);
    }
  }

  // Each keeps its place whether or not it has anything to do.
  void offer_changes(MenuBuilder& menu) {
    const bool alone = draft_.cave_count() == 1;
    if (menu.action("add", "Add")) {
      draft_.add_cave(draft_.ruleset());
    }
    if (menu.action("duplicate", "Copy")) {
      draft_.duplicate_cave();
    }
    if (menu.action("earlier", "Move earlier", {.dimmed = alone})) {
      move_cave(-1);
    }
    if (menu.action("later", "Move later", {.dimmed = alone})) {
      move_cave(1);
    }
    if (menu.action("delete", "Delete", {.dimmed = alone})) {
      context_.requests.open(ask_to_delete());
    }
    if (menu.action("undo", "Undo", {.dimmed = !draft_.can_undo()})) {
      draft_.undo();
    }
    if (any_levels_ && menu.action("level", "Level " + std::to_string(draft_.level()),
                                   {.dimmed = !draft_.has_levels()})) {
      edit_.state().perform({EditorAction::level});
    }
    if (menu.action("about", "Name the set")) {
      context_.requests.open(cave_form(context_, edit_, true));
    }
  }

  void move_cave(int by) {
    const int from = draft_.current();
    draft_.move_cave(by);
    // The pictures go with their caves, so that none shows under another's name for a moment.
    const auto first = listings_.begin() + std::min(from, draft_.current());
    const auto last = listings_.begin() + std::max(from, draft_.current());
    std::rotate(first, by > 0 ? first + 1 : last, last + 1);
    tell(format::in_quotes(draft_.name_of(draft_.current())) + " is cave " +
         std::to_string(draft_.current() + 1) + " of " + std::to_string(draft_.cave_count()) + ".");
  }

  ScreenPointer ask_to_delete() {
    const std::string name = format::in_quotes(draft_.name_of(draft_.current()));
    return ask(context_.requests,
               {.name = "editor-delete",
                .title = "Delete this cave?",
                .text = "Cave " + std::to_string(draft_.current() + 1) + ", " + name +
                        ", will leave the set.",
                .refusal = "Keep it",
                .consent_id = "confirm",
                .consent = "Delete it"},
               [this, name] {
                 listings_.erase(listings_.begin() + draft_.current());
                 draft_.delete_cave();
                 edit_.keep();
                 tell(name + " is deleted. Undo brings it back.");
               });
  }

  ScreenContext& context_;
  Edit& edit_;
  Draft& draft_ = edit_.draft();
  std::optional<std::uint64_t> revision_;
  std::vector<Listing> listings_;
  bool any_goals_ = false;
  bool any_levels_ = false;
  std::vector<int> near_;  // The places in the list that are in view or near it.
  // What has just happened. It is shown for as long as the draft stays at that revision.
  std::string news_;
  std::optional<std::uint64_t> news_at_;
};

}  // namespace

ScreenPointer draft_caves(ScreenContext& context, Edit& edit) {
  return std::make_unique<CavesOfDraft>(context, edit);
}

}  // namespace rockfall::app::screens
