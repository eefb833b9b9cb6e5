// Sending a cave and a run to a friend: as a message with a link, as a picture, or as a file.
#include <utility>

#include "art/png.hpp"
#include "art/ui/postcard.hpp"
#include "format/code.hpp"
#include "format/text.hpp"
#include "screens/files.hpp"
#include "screens/result_parts.hpp"

namespace rockfall::app::screens {
namespace {

constexpr std::string_view how_to_open_a_code =
    "To play, open Rockfall and paste this whole message into Library, Open a code.";

// `tally` is that of the run that goes with the cave, if one does.
std::string boast_of(const std::string& name, const std::optional<play::Tally>& tally) {
  if (!tally) {
    return "Can you clear " + name + "?";
  }
  if (tally->outcome != Outcome::won) {
    return "I did not clear " + name + ". Can you? Race my ghost:";
  }
  const std::string feat =
      tally->moves ? "I solved " + name + " in " + format::counted(*tally->moves, "move")
                   : "I cleared " + name + " in " + play::in_seconds(tally->time);
  return feat + (tally->assisted ? ", with help" : "") + ". Beat my ghost:";
}

class Share final : public Screen {
 public:
  Share(ScreenContext& context, play::Recording recording, std::optional<play::Recording> last_win)
      : Screen({.name = "share", .works = true}),
        context_(context),
        run_(context, std::move(recording), true),
        last_win_(std::move(last_win)) {}

  void build(MenuBuilder& menu) override {
    const System& system = context_.preferences.system();
    menu.title(run_.name(), MenuStyle::result);
    menu.subtitle(subtitle());
    menu.picture(run_.picture());
    if (!run_.recording().moves.empty()) {
      menu.say(run_.tally() ? in_words(*run_.tally()) : "Replaying it...");
      show_marks(menu, context_.thumbnails, run_.marks());
      copied_ = !menu.toggle("run", "Include my ghost", with_run_) && copied_;
    } else if (last_win_ &&
               menu.button("last-win", "Share your last win", {.note = cave_name_of(*last_win_)})) {
      context_.requests.close();
      context_.requests.add(ShareCave{*last_win_});
    }
    if (menu.button("picture", system.shares_pictures ? "Send a picture" : "Save a picture",
                    {.compact = true})) {
      send_picture();
    }
    if (menu.button("file", "Save as a file", {.compact = true})) {
      const Result<std::string> text = message();
      offer_file(context_, text ? "rockfall-cave.txt" : "rockfall-cave.bd",
                 text ? *text + "\n" : format::as_cave_file(sent()));
    }
    back_button(menu, context_.requests);
    const char* label = is_code() ? "Copy the code" : "Copy the link";
    if (menu.action("copy", copied_ ? "Copied!" : label, {.primary = !system.shares_text})) {
      copy();
    }
    if (system.shares_text && menu.action("send", "Send", {.primary = true})) {
      send();
    }
  }

  bool work() override { return run_.work(); }

 private:
  [[nodiscard]] bool is_code() const { return context_.platform.address().empty(); }

  [[nodiscard]] const char* subtitle() const {
    if (opened_sheet_ && !context_.preferences.system().shares_text) {
      return "This browser would not send it. Copy it instead.";
    }
    return is_code() ? "A friend pastes the code into Rockfall." : "The link holds the whole cave.";
  }

  [[nodiscard]] format::Shared sent() const {
    const play::Recording& recording = run_.recording();
    return {recording.cave, with_run_ ? recording.moves : Moves{}, recording.number,
            with_run_ && recording.assisted};
  }

  [[nodiscard]] std::optional<play::Tally> sent_tally() const {
    return with_run_ && !run_.recording().moves.empty() ? run_.tally() : std::nullopt;
  }

  // What goes before the link.
  [[nodiscard]] std::string words() const {
    const std::optional<Day> day = run_.day();
    return day && context_.save().diary.on(*day).won()
               ? daily_message(context_.save(), *day, today_on(context_.platform))
               : boast_of(run_.name(), sent_tally()) + "\n";
  }

  // The link is always its last line. Where the game has no address, that is only the code.
  [[nodiscard]] Result<std::string> message() const {
    Result<std::string> code = format::write_code(sent());
    if (!code) {
      return code;
    }
    const std::string link = is_code() ? std::string(how_to_open_a_code) + "\n" + *code
                                       : context_.platform.address() + "#" + *code;
    // The words are left out if the cave's name, or their length, would keep it from opening.
    const std::string whole = words() + link;
    return format::has_code(whole) && format::read_code(whole) ? whole : link;
  }

  // Nothing, having told the player why, if it does not fit in a link.
  std::optional<std::string> message_or_notice() {
    Result<std::string> text = message();
    if (!text) {
      context_.requests.tell("Send it as a file",
                             "This cannot be copied: " + text.error().message + ".");
      return std::nullopt;
    }
    return std::move(*text);
  }

  void copy() {
    if (const std::optional<std::string> text = message_or_notice()) {
      copied_ = context_.platform.copy_text(*text);
      if (copied_) {
        context_.platform.announce("Copied");
      } else {
        show_uncopied(context_.requests, *text);
      }
    }
  }

  void send() {
    if (const std::optional<std::string> text = message_or_notice()) {
      opened_sheet_ = true;
      context_.platform.share(*text, {}, {});
    }
  }

  void send_picture() {
    constexpr std::string_view file_name = "rockfall-result.png";
    const std::optional<play::Tally> tally = sent_tally();
    const std::string png = art::png_of(
        art::paint_postcard({.view = play::Game(run_.recording().cave).view(),
                             .number = run_.recording().number,
                             .route = tally ? run_.route() : std::vector<Point>(),
                             .title = run_.name(),
                             .text = tally ? in_words(*tally) : "Can you clear it?",
                             .goals = tally ? run_.marks() : std::vector<art::Banner::Goal>(),
                             .footer = context_.platform.address()}));
    if (context_.preferences.system().shares_pictures) {
      const Result<std::string> text = message();
      opened_sheet_ = true;
      context_.platform.share(text ? *text : "", file_name, png);
    } else {
      offer_file(context_, file_name, png);
    }
  }

  ScreenContext& context_;
  ReplayedRun run_;
  std::optional<play::Recording> last_win_;
  bool with_run_ = true;
  bool copied_ = false;
  bool opened_sheet_ = false;
};

}  // namespace

ScreenPointer share(ScreenContext& context, play::Recording recording,
                    std::optional<play::Recording> last_win) {
  return std::make_unique<Share>(context, std::move(recording), std::move(last_win));
}

}  // namespace rockfall::app::screens
