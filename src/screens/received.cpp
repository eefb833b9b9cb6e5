// Entering a code, and the cave that came in one.
#include <utility>

#include "cave/limits.hpp"
#include "screens/files.hpp"
#include "screens/result_parts.hpp"

namespace rockfall::app::screens {
namespace {

class Received final : public Screen {
 public:
  Received(ScreenContext& context, play::Recording recording)
      : Screen({.name = received_name, .works = true}),
        context_(context),
        run_(context, std::move(recording), false) {}

  void build(MenuBuilder& menu) override {
    Requests& requests = context_.requests;
    const play::Recording& sent = run_.recording();
    const std::optional<play::Tally>& tally = run_.tally();
    const bool has_run = !sent.moves.empty();
    menu.title(run_.name(), MenuStyle::result);
    menu.picture(run_.picture());
    if (has_run) {
      menu.say(tally ? in_words(*tally) : "Replaying it...", "Your friend's run");
      show_marks(menu, context_.thumbnails, run_.marks());
    } else {
      menu.say("A friend sent you this cave.");
    }
    if (has_run && menu.button("watch", "Watch the run", {.compact = true})) {
      requests.add(WatchMoves{sent});
    }
    if (menu.button("edit", "Edit this cave", {.compact = true})) {
      requests.add(EditDraft{editor::Draft::of(sent.cave)});
    }
    if (menu.way_out("back", "Not now")) {
      requests.close();
    }
    if (menu.action("race", has_run ? "Race their ghost" : "Play", {.primary = true}) && tally) {
      requests.start(context_.courses.race(sent, *tally, today_on(context_.platform)));
    }
  }

  bool work() override { return run_.work(); }

 private:
  ScreenContext& context_;
  ReplayedRun run_;
};

}  // namespace

ScreenPointer received(ScreenContext& context, play::Recording recording) {
  return std::make_unique<Received>(context, std::move(recording));
}

ScreenPointer enter_code(ScreenContext& context) {
  const ScreenFacts facts{.name = "open-code", .focus_on_first = true};
  return screen_of(facts, [&context, typed = std::string()](MenuBuilder& menu) mutable {
    menu.title("Open a code");
    menu.say("Paste the code or the link that a friend sent.");
    // One byte more than the limit, so that too long a link is refused as that.
    menu.text("code", "Code", typed, limits::link_bytes + 1);
    if (context.preferences.features().drawn_menus && menu.button("paste", "Paste")) {
      typed = context.platform.copied_text();
    }
    if (menu.action("file", "Open a file")) {
      ask_for_file(context);
    }
    if (menu.action("open", "Open", {.primary = true})) {
      context.requests.add(OpenTyped{typed});
    }
    back_button(menu, context.requests);
  });
}

}  // namespace rockfall::app::screens
