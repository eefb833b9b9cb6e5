// Sending a cave and a run, or a whole set, to a friend: as a message with a link, as a picture, or
// as a file.
#include <utility>

#include "art/png.hpp"
#include "art/ui/postcard.hpp"
#include "format/code.hpp"
#include "format/text.hpp"
#include "play/sharing.hpp"
#include "screens/files.hpp"
#include "screens/message.hpp"
#include "screens/result_parts.hpp"

namespace rockfall::app::screens {
namespace {

std::string with_author(const std::string& name, const std::string& author) {
  return author.empty() ? name : name + ", by " + author;
}

// `tally` is that of the sender's run, if that goes with the cave.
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
    const bool is_own = run_.recording().mover == play::Mover::player;
    menu.title(run_.name(), MenuStyle::result);
    menu.picture(run_.picture());
    if (!run_.recording().moves.empty()) {
      menu.say(run_.tally() ? in_words(*run_.tally()) : "Replaying it...", run_.moves_name(""));
      if (is_own) {
        show_marks(menu, context_.thumbnails, run_.marks());
      }
      if (menu.toggle("run", is_own ? "Include my ghost" : "Include these moves", with_run_)) {
        code_ = format::write_code(sent());
      }
    } else if (last_win_ &&
               menu.button("last-win", "Share your last win", {.note = cave_name_of(*last_win_)})) {
      context_.requests.close();
      context_.requests.add(ShareCave{*last_win_});
    }
    message_.write(words(), code_);
    menu.subtitle(message_.subtitle("cave"));
    message_.say_how_it_fits(menu);
    if (menu.button("picture", system.shares_pictures ? "Send a picture" : "Save a picture",
                    {.compact = true})) {
      send_picture();
    }
    const Result<std::string>& text = message_.text();
    if (menu.button("file", "Save as a file", {.primary = !text, .compact = true})) {
      offer_file(context_, text ? "rockfall-cave.txt" : "rockfall-cave.bd",
                 text ? *text + "\n" : format::as_cave_file(sent()));
    }
    back_button(menu, context_.requests);
    message_.offer_to_send(menu);
  }

  bool work() override { return run_.work(); }

 private:
  [[nodiscard]] format::Shared sent() const {
    play::Recording recording = run_.recording();
    if (!with_run_) {
      recording.moves.clear();
      recording.assisted = false;
    }
    return play::to_share(recording, run_.end());
  }

  // Of the sender's own run, if that goes with the cave.
  [[nodiscard]] std::optional<play::Tally> sent_tally() const {
    const play::Recording& recording = run_.recording();
    const bool is_sent = with_run_ && !recording.moves.empty();
    return is_sent && recording.mover == play::Mover::player ? run_.tally() : std::nullopt;
  }

  // What goes before the link.
  [[nodiscard]] std::string words() const {
    const std::optional<Day> day = run_.day();
    if (day && run_.recording().mover == play::Mover::player &&
        context_.save().diary.on(*day).won()) {
      return daily_message(context_.save(), *day, today_on(context_.platform));
    }
    const std::optional<play::Tally> tally = sent_tally();
    return boast_of(tally ? run_.name() : with_author(run_.name(), run_.info().author), tally) +
           "\n";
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
      message_.send(file_name, png);
    } else {
      offer_file(context_, file_name, png);
    }
  }

  ScreenContext& context_;
  ReplayedRun run_;
  std::optional<play::Recording> last_win_;
  bool with_run_ = true;
  Result<std::string> code_ = format::write_code(sent());
  Message message_{context_};
};

class ShareSet final : public Screen {
 public:
  ShareSet(ScreenContext& context, std::string text, const format::Section& root)
      : Screen({.name = "share-set"}),
        context_(context),
        text_(std::move(text)),
        info_(format::read_set_info(root)),
        caves_(format::counted(std::ssize(format::caves_in(root)), "cave")) {
    const std::string name = info_.name.empty() ? "this set" : info_.name;
    message_.write(
        "Can you clear " + with_author(name, info_.author) + "? It has " + caves_ + ":\n",
        format::write_code({.file = text_, .whole_set = true}));
  }

  void build(MenuBuilder& menu) override {
    menu.title(info_.name.empty() ? "Share this set" : info_.name);
    menu.subtitle(message_.subtitle("set"));
    menu.say("It has " + caves_ + ". Any stories, goals and replays go too.");
    message_.say_how_it_fits(menu);
    if (menu.button("file", "Save as a file", {.primary = !message_.text()})) {
      offer_file(context_, file_name_for(info_.name, "set"), text_);
    }
    back_button(menu, context_.requests);
    message_.offer_to_send(menu);
  }

 private:
  ScreenContext& context_;
  std::string text_;
  format::SetInfo info_;
  std::string caves_;  // As in "5 caves".
  Message message_{context_};
};

}  // namespace

ScreenPointer share(ScreenContext& context, play::Recording recording,
                    std::optional<play::Recording> last_win) {
  return std::make_unique<Share>(context, std::move(recording), std::move(last_win));
}

ScreenPointer share_set(ScreenContext& context, std::string file_text) {
  const Result<format::Section> root = format::read_cave_file(file_text);
  if (!root) {
    return notice(context.requests, {"That cannot be shared", root.error().message});
  }
  return std::make_unique<ShareSet>(context, std::move(file_text), *root);
}

}  // namespace rockfall::app::screens
