// The menu over the editor, and the caves of the set that is being edited.
#include <algorithm>
#include <utility>

#include "activities/edit.hpp"
#include "format/text.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

using editor::Draft;

bool small_button(MenuBuilder& menu, std::string_view id, std::string_view label) {
  return menu.button(id, label, {.compact = true});
}

void keep_solvers_win(Draft& draft, const editor::Finding& finding) {
  if (finding.verdict == editor::Verdict::proven || finding.verdict == editor::Verdict::fast) {
    draft.keep_proof(finding.moves);
  }
}

// The draft as a file, with a replay for each cave whose win a short search finds.
std::string text_with_proofs(Edit& edit) {
  // The author waits for these searches.
  constexpr play::Effort effort_for_file = 200'000;
  constexpr play::Effort cost_of_reading_cave = 2'000;
  Draft copy = edit.draft();
  keep_solvers_win(copy, edit.settled_finding());
  const int present = copy.current();
  play::Effort spent = 0;
  for (int cave = 0; cave < copy.cave_count() && spent < effort_for_file; ++cave) {
    copy.select(cave);
    spent += cost_of_reading_cave;
    if (cave != present) {
      editor::Judge judge;
      judge.consider(copy);
      spent += judge.hurry();
      keep_solvers_win(copy, judge.finding());
    }
  }
  return copy.text();
}

ScreenPointer discard(ScreenContext& context, const Draft& draft) {
  return screen_of({"editor-discard"}, [&context, &draft](MenuBuilder& menu) {
    menu.title("Delete this draft?");
    menu.say(title_of(draft) + " will be gone for good. Files that you saved are untouched.");
    if (menu.button("keep", "Keep it", {.primary = true})) {
      context.requests.close();
    }
    if (menu.button("delete", "Delete")) {
      context.storage.drafts.discard(draft);
      go_to(context.requests, editor_home(context));
    }
  });
}

ScreenPointer file_problems(Requests& requests, const std::vector<std::string>& problems) {
  return screen_of({"editor-problems"}, [&requests, problems](MenuBuilder& menu) {
    menu.title("Problems in this cave", MenuStyle::page);
    for (const std::string& problem : problems) {
      menu.say(problem);
    }
    back_button(menu, requests);
  });
}

// Each keeps its place whether or not it has anything to do.
void offer_changes(MenuBuilder& menu, Draft& draft) {
  const bool alone = draft.cave_count() == 1;
  if (menu.action("add", "Add")) {
    draft.add_cave(draft.ruleset());
  }
  if (menu.action("duplicate", "Copy")) {
    draft.duplicate_cave();
  }
  if (menu.action("earlier", "Move earlier", {.dimmed = alone})) {
    draft.move_cave(-1);
  }
  if (menu.action("later", "Move later", {.dimmed = alone})) {
    draft.move_cave(1);
  }
  if (menu.action("delete", "Delete", {.dimmed = alone})) {
    draft.delete_cave();
  }
  if (menu.action("undo", "Undo", {.dimmed = !draft.can_undo()})) {
    draft.undo();
  }
  if (menu.action("level", "Level " + std::to_string(draft.level()),
                  {.dimmed = draft.level_count() == 1})) {
    draft.set_level((draft.level() % draft.level_count()) + 1);
  }
}

class CavesOfDraft final : public Screen {
 public:
  CavesOfDraft(ScreenContext& context, Edit& edit)
      : Screen({.name = "editor-caves", .escape = "edit", .works = true}),
        context_(context),
        edit_(edit) {}

  void build(MenuBuilder& menu) override {
    Draft& draft = edit_.draft();
    if (std::exchange(revision_, draft.revision()) != draft.revision()) {
      listings_.resize(draft.cave_count());
      for (Listing& listing : listings_) {
        listing.up_to_date = false;
      }
    }
    bool done = false;
    menu.title("Caves of the set", MenuStyle::gallery);
    const int count = draft.cave_count();
    for (const int at : menu.scroll_through(context_.thumbnails.grid(usual_cave_shape, count),
                                            count, draft.current())) {
      const std::string number = std::to_string(at + 1);
      const Listing& listing = listings_[at];
      if (menu.tile("cave-" + number, draft.name_of(at),
                    {.note = listing.up_to_date && !listing.picture ? "Cannot be played"
                                                                    : "Cave " + number,
                     .picture = listing.picture,
                     .primary = at == draft.current()})) {
        done = at == draft.current();
        draft.select(at);
      }
    }
    to_paint_ = menu.nearest_places();
    const std::uint64_t revision = draft.revision();
    offer_changes(menu, draft);
    if (menu.action("edit", "Edit cave " + std::to_string(draft.current() + 1)) || done) {
      context_.requests.add(Navigation::close_all_screens);
    }
    if (draft.revision() != revision) {
      edit_.keep();
      menu.reopen_at(draft.current());
    }
  }

  bool work() override {
    const Draft& draft = edit_.draft();
    // Only the pictures near the view are held.
    for (int at = 0; at < std::ssize(listings_); ++at) {
      if (std::ranges::count(to_paint_, at) == 0) {
        listings_[at] = {};
      }
    }
    const auto wanted =
        std::ranges::find(to_paint_, false, [&](int at) { return listings_[at].up_to_date; });
    if (wanted == to_paint_.end()) {
      return false;
    }
    Listing& listing = listings_[*wanted] = {.up_to_date = true};
    if (const Result<AnyCave> cave = draft.cave(*wanted)) {
      const std::string key = play::identity_of(*cave) + "-" + std::to_string(*wanted);
      if (!context_.thumbnails.find(key)) {
        context_.thumbnails.paint(key, *cave, *wanted + 1);
      }
      listing.picture = context_.thumbnails.find(key);
    }
    return true;
  }

 private:
  // After a change a cave keeps its old picture until it has been read again.
  struct Listing {
    Picture picture;
    bool up_to_date = false;
  };

  ScreenContext& context_;
  Edit& edit_;
  std::optional<std::uint64_t> revision_;
  std::vector<Listing> listings_;
  std::vector<int> to_paint_;  // Places in the list.
};

}  // namespace

void save_draft(ScreenContext& context, Edit& edit) {
  const Draft& draft = edit.draft();
  offer_file(context, file_name_for(title_of(draft), draft.cave_count() > 1 ? "set" : "cave"),
             text_with_proofs(edit));
}

ScreenPointer editor_menu(ScreenContext& context, Edit& edit) {
  return screen_of({"editor-menu", "resume"}, [&context, &edit](MenuBuilder& menu) {
    Requests& requests = context.requests;
    const Draft& draft = edit.draft();
    menu.title(draft.name_of(draft.current()));
    if (menu.button("resume", "Keep drawing", {.primary = true})) {
      requests.close();
    }
    if (const std::vector<std::string>& problems = edit.state().problems;
        !problems.empty() &&
        menu.button("problems", format::counted(std::ssize(problems), "problem"),
                    {.note = problems.front()})) {
      requests.open(file_problems(requests, problems));
    }
    if (small_button(menu, "test", "Test play")) {
      edit.test_play();
    }
    if (small_button(menu, "proof", "Watch it won")) {
      edit.watch_win();
    }
    if (menu.button("form", "Name and settings", {.note = "Quota, clock, speed, size and rules"})) {
      requests.open(cave_form(requests, edit));
    }
    const std::string place = "This is cave " + std::to_string(draft.current() + 1) + " of " +
                              std::to_string(draft.cave_count());
    if (menu.button("caves", "Caves of the set", {.note = place})) {
      requests.open(std::make_unique<CavesOfDraft>(context, edit));
    }
    if (small_button(menu, "share", "Share")) {
      edit.share();
    }
    if (small_button(menu, "file", "Save as a file")) {
      save_draft(context, edit);
    }
    open_button(menu, context, editor_home, "home", "New or open", {.compact = true});
    if (small_button(menu, "discard", "Delete draft")) {
      requests.open(discard(context, draft));
    }
    save_trouble(menu, context);
    if (menu.button("leave", "Quit to title")) {
      requests.add(Navigation::show_title);
    }
  });
}

}  // namespace rockfall::app::screens
