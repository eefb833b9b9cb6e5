// The menu over the editor, from which the author saves and shares.
#include <functional>
#include <utility>

#include "activities/edit.hpp"
#include "editor/finished_file.hpp"
#include "format/text.hpp"
#include "screens/editor_questions.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

using editor::Draft;

bool small_button(MenuBuilder& menu, std::string_view id, std::string_view label) {
  return menu.button(id, label, {.compact = true});
}

// The first few, each followed by a space.
std::string in_one_passage(const std::vector<std::string>& warnings) {
  constexpr std::size_t most_shown = 3;
  std::string passage;
  for (std::size_t index = 0; index < std::min(warnings.size(), most_shown); ++index) {
    passage += warnings[index] + " ";
  }
  if (warnings.size() > most_shown) {
    passage += "There are warnings for " +
               format::counted(static_cast<int>(warnings.size() - most_shown), "more cave") + ". ";
  }
  return passage;
}

// Shares at once if there is nothing to warn of, and otherwise asks first.
void share_despite(Requests& requests, const std::string& warning, std::function<void()> share) {
  if (warning.empty()) {
    share();
    return;
  }
  requests.open(ask(requests,
                    {.name = "editor-warning",
                     .title = "Share it as it is?",
                     .text = warning,
                     .refusal = "Not yet",
                     .consent_id = "share",
                     .consent = "Share it anyway"},
                    std::move(share)));
}

void share_cave(Requests& requests, Edit& edit) {
  const Draft& draft = edit.draft();
  const std::string warning =
      draft.cave(draft.current())
          ? editor::warning_about(draft, draft.current(), edit.settled_finding())
          : "";
  share_despite(requests, warning, [&edit] { edit.share(); });
}

void share_whole_set(ScreenContext& context, Edit& edit) {
  const Draft& draft = edit.draft();
  editor::FinishedFile file = editor::finished_file(draft, edit.state().set_judge);
  share_despite(
      context.requests, in_one_passage(file.warnings),
      [&context, text = std::move(file.text)] { context.requests.open(share_set(context, text)); });
}

void offer_to_hand_out(MenuBuilder& menu, ScreenContext& context, Edit& edit) {
  const bool is_set = edit.draft().cave_count() > 1;
  if (small_button(menu, "share", is_set ? "Share this cave" : "Share")) {
    share_cave(context.requests, edit);
  }
  if (is_set && small_button(menu, "share-set", "Share the set")) {
    share_whole_set(context, edit);
  }
  if (small_button(menu, "file", "Save as a file")) {
    save_draft(context, edit);
  }
}

ScreenPointer discard(ScreenContext& context, const Draft& draft) {
  return ask(context.requests,
             {.name = "editor-discard",
              .title = "Delete this draft?",
              .text = draft.title() + " will be gone for good. Files that you saved are untouched.",
              .refusal = "Keep it",
              .consent_id = "delete",
              .consent = "Delete"},
             [&context, &draft] {
               context.storage.drafts.discard(draft);
               go_to(context.requests, editor_home(context));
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

}  // namespace

void save_draft(ScreenContext& context, Edit& edit) {
  const Draft& draft = edit.draft();
  const editor::FinishedFile file = editor::finished_file(draft, edit.state().set_judge);
  std::string caution = in_one_passage(file.warnings);
  if (file.spoilt > 0) {
    caution += "Your changes have spoilt " + format::counted(file.spoilt, "replay") +
               ", which the file no longer marks as won. ";
  }
  offer_file(context, file_name_for(draft.title(), draft.cave_count() > 1 ? "set" : "cave"),
             file.text, caution);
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
    if (menu.button("form", "Name and settings",
                    {.note = "Story, quota, clock, size, rules and goals"})) {
      requests.open(cave_form(context, edit));
    }
    const std::string place = "This is cave " + std::to_string(draft.current() + 1) + " of " +
                              std::to_string(draft.cave_count());
    if (menu.button("caves", "Caves of the set", {.note = place})) {
      requests.open(draft_caves(context, edit));
    }
    offer_to_hand_out(menu, context, edit);
    open_button(menu, context, editor_home, "home", "New or open", {.compact = true});
    if (small_button(menu, "discard", "Delete draft")) {
      requests.open(discard(context, draft));
    }
    save_trouble(menu, context);
    if (menu.button("leave", "Quit to title", {.compact = draft.cave_count() > 1})) {
      requests.add(Navigation::show_title);
    }
  });
}

}  // namespace rockfall::app::screens
