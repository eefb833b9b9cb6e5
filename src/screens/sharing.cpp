// Sharing a cave, entering a code, and the cave that came in one.
#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/code.hpp"
#include "screens/files.hpp"
#include "screens/result_parts.hpp"

namespace rockfall::app::screens {
namespace {

std::string name_of(const play::Recording& recording) {
  return recording.cave.name().empty() ? "Unnamed cave" : recording.cave.name();
}

class Share final : public Screen {
 public:
  Share(ScreenContext& context, play::Recording recording, std::optional<play::Recording> last_win)
      : Screen({.name = "share", .works = true}),
        context_(context),
        run_(context, std::move(recording), true),
        last_win_(std::move(last_win)) {}

  void build(MenuBuilder& menu) override {
    const play::Recording& recording = run_.recording();
    const bool is_code = context_.platform.address().empty();
    menu.title(name_of(recording), MenuStyle::result);
    menu.subtitle(is_code ? "A friend pastes the code into Rockfall."
                          : "The link holds the whole cave.");
    menu.picture(run_.picture());
    if (!recording.moves.empty()) {
      menu.say(run_.tally() ? in_words(*run_.tally()) : "Replaying it...");
      show_marks(menu, context_.thumbnails, run_.marks());
      copied_ = !menu.toggle("run", "With the run, to race", with_run_) && copied_;
    } else if (last_win_ &&
               menu.button("last-win", "Share your last win", {.note = name_of(*last_win_)})) {
      context_.requests.close();
      context_.requests.add(ShareCave{*last_win_});
    }
    back_button(menu, context_.requests);
    if (menu.action("file", "Save as a file")) {
      const Result<std::string> text = link();
      offer_file(context_, text ? "rockfall-cave.txt" : "rockfall-cave.bd",
                 text ? *text + "\n" : format::as_cave_file(sent()));
    }
    const char* label = is_code ? "Copy the code" : "Copy the link";
    if (menu.action("copy", copied_ ? "Copied!" : label, {.primary = true})) {
      copy();
    }
  }

  bool work() override { return run_.work(); }

 private:
  [[nodiscard]] format::Shared sent() const {
    const play::Recording& recording = run_.recording();
    return {recording.cave, with_run_ ? recording.moves : Moves{}, recording.number,
            with_run_ && recording.assisted};
  }

  // What goes before the link.
  [[nodiscard]] std::string message() const {
    const std::optional<Day> day = run_.day();
    return day && context_.save().diary.on(*day).won()
               ? daily_message(context_.save(), *day, today_on(context_.platform))
               : "";
  }

  // Where the game has no address, it is only the code.
  [[nodiscard]] Result<std::string> link() const {
    const std::string address = context_.platform.address();
    Result<std::string> code = format::write_code(sent());
    return code && !address.empty() ? address + "#" + *code : std::move(code);
  }

  void copy() {
    const Result<std::string> text = link();
    if (!text) {
      context_.requests.tell("Send it as a file",
                             "This cannot be copied: " + text.error().message + ".");
    } else if (context_.platform.copy_text(message() + *text)) {
      copied_ = true;
      context_.platform.announce("Copied");
    } else {
      show_uncopied(context_.requests, *text);
    }
  }

  ScreenContext& context_;
  ReplayedRun run_;
  std::optional<play::Recording> last_win_;
  bool with_run_ = true;
  bool copied_ = false;
};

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
    menu.title(name_of(sent), MenuStyle::result);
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

ScreenPointer share(ScreenContext& context, play::Recording recording,
                    std::optional<play::Recording> last_win) {
  return std::make_unique<Share>(context, std::move(recording), std::move(last_win));
}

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
