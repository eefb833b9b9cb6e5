// Sharing a cave, entering a code, and the cave that came in one.
#include <algorithm>
#include <utility>

#include "activities/courses/race_course.hpp"
#include "art/cave/picture.hpp"
#include "cave/limits.hpp"
#include "format/code.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

std::string name_of(const play::Recording& recording) {
  return recording.cave.name().empty() ? "Unnamed cave" : recording.cave.name();
}

class Share final : public Screen {
 public:
  Share(ScreenContext& context, play::Recording recording, std::optional<play::Recording> last_win)
      : Screen({"share"}),
        context_(context),
        recording_(std::move(recording)),
        last_win_(std::move(last_win)),
        picture_(picture_of(recording_, context.preferences.appearance())) {}

  void build(MenuBuilder& menu) override {
    const bool is_code = context_.platform.address().empty();
    const char* advice = is_code ? "A friend pastes it into Rockfall." : "It holds the whole cave.";
    menu.title("Share");
    menu.say(copied_ ? "Copied. Send it in any chat." : advice, name_of(recording_), picture_);
    if (menu.button("copy", is_code ? "Copy the code" : "Copy the link", {.primary = true})) {
      copy();
    }
    if (!recording_.moves.empty()) {
      copied_ = !menu.toggle("run", "With the run, to race", with_run_) && copied_;
    } else if (last_win_ &&
               menu.button("last-win", "Share your last win", {.note = name_of(*last_win_)})) {
      context_.requests.close();
      context_.requests.add(ShareCave{*last_win_});
    }
    if (menu.button("file", "Save as a file", {.compact = true})) {
      const Result<std::string> text = link();
      offer_file(context_, text ? "rockfall-cave.txt" : "rockfall-cave.bd",
                 text ? *text + "\n" : format::as_cave_file(sent()));
    }
    back_button(menu, context_.requests, {.compact = true});
  }

 private:
  [[nodiscard]] format::Shared sent() const {
    return {recording_.cave, with_run_ ? recording_.moves : Moves{}, recording_.number,
            with_run_ && recording_.assisted};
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
    } else if (context_.platform.copy_text(*text)) {
      copied_ = true;
      context_.platform.announce("Copied");
    } else {
      show_uncopied(context_.requests, *text);
    }
  }

  ScreenContext& context_;
  play::Recording recording_;
  std::optional<play::Recording> last_win_;
  Picture picture_;
  bool with_run_ = true;
  bool copied_ = false;
};

class Received final : public Screen {
 public:
  Received(ScreenContext& context, play::Recording recording)
      : Screen({.name = received_name, .works = true}),
        context_(context),
        picture_(picture_of(recording, context.preferences.appearance())),
        counter_(std::move(recording)) {}

  void build(MenuBuilder& menu) override {
    Requests& requests = context_.requests;
    const play::Recording& sent = counter_.recording();
    const std::optional<play::Tally>& tally = counter_.tally();
    const bool has_run = !sent.moves.empty();
    menu.title(name_of(sent));
    if (has_run) {
      menu.say(tally ? in_words(*tally) : "Replaying it...", "Your friend's run", picture_);
    } else {
      menu.say("A friend sent you this cave.", {}, picture_);
    }
    if (menu.button("race", has_run ? "Race their ghost" : "Play", {.primary = true}) && tally) {
      requests.start(std::make_unique<RaceCourse>(sent, *tally));
    }
    if (has_run && menu.button("watch", "Watch the run", {.compact = true})) {
      requests.add(WatchMoves{sent});
    }
    if (menu.button("edit", "Edit this cave", {.compact = true})) {
      requests.add(EditDraft{editor::Draft::of(sent.cave)});
    }
    if (menu.button("back", "Not now", {.compact = true})) {
      requests.close();
    }
  }

  bool work() override {
    const bool known = counter_.tally().has_value();
    counter_.work();
    return !known;
  }

 private:
  ScreenContext& context_;
  Picture picture_;
  play::TallyCounter counter_;
};

}  // namespace

// Small enough to leave a phone room for the buttons below it.
Picture picture_of(const play::Recording& recording, const art::Appearance& appearance) {
  constexpr Size room{280, 160};  // CSS pixels.
  const View view = play::Game(recording.cave).view();
  const auto fit = [&](int length, int cells) {
    return static_cast<int>(static_cast<float>(length) * appearance.pixel_ratio) / cells;
  };
  const int cell =
      std::min(fit(room.width, view.tiles.width()), fit(room.height, view.tiles.height()));
  return std::make_shared<art::Image>(
      art::picture_of(view, std::max(cell, 1), recording.number, appearance.high_contrast));
}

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
    if (menu.button("open", "Open", {.primary = true})) {
      context.requests.add(OpenTyped{typed});
    }
    if (menu.button("file", "Open a file", {.compact = true})) {
      ask_for_file(context);
    }
    back_button(menu, context.requests, {.compact = true});
  });
}

}  // namespace rockfall::app::screens
