#include "screens/message.hpp"

#include "format/text.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

constexpr std::string_view how_to_open_a_code =
    "To play, open Rockfall and paste this whole message into Library, Open a code.";
constexpr std::int64_t short_chat_message = 2'000;

}  // namespace

void Message::write(const std::string& words, const Result<std::string>& code) {
  if (!code) {
    text_ = code;
    return;
  }
  const std::string link = is_code() ? std::string(how_to_open_a_code) + "\n" + *code
                                     : context_.platform.address() + "#" + *code;
  // The words are left out if a name in them, or their length, would keep the link from opening.
  const std::string whole = words + link;
  const Result<std::string> body = format::body_in(whole);
  const bool opens = format::has_code(whole) && body && *body == *format::body_in(*code);
  text_ = opens ? whole : link;
}

std::string Message::subtitle(std::string_view holds) const {
  if (!text_) {
    return "A friend opens the file in Rockfall.";
  }
  if (opened_sheet_ && !context_.preferences.system().shares_text) {
    return "This browser would not send it. Copy it instead.";
  }
  return is_code() ? "A friend pastes the code into Rockfall."
                   : "The link holds the whole " + std::string(holds) + ".";
}

void Message::say_how_it_fits(MenuBuilder& menu) const {
  if (!text_) {
    menu.say("This is too large: " + text_.error().message + ".", "Send it as a file");
  } else if (std::ssize(*text_) > short_chat_message) {
    menu.say("Its message has about " + format::with_commas(std::ssize(*text_)) +
                 " characters, and some chats allow only " +
                 format::with_commas(short_chat_message) + ". There, send the file.",
             is_code() ? "A long code" : "A long link");
  }
}

void Message::offer_to_send(MenuBuilder& menu) {
  if (!text_) {
    return;
  }
  const bool has_sheet = context_.preferences.system().shares_text;
  const char* label = is_code() ? "Copy the code" : "Copy the link";
  if (menu.action("copy", copied_ == *text_ ? "Copied!" : label, {.primary = !has_sheet})) {
    copy();
  }
  if (has_sheet && menu.action("send", "Send", {.primary = true})) {
    send();
  }
}

void Message::send(std::string_view file_name, std::string_view png) {
  opened_sheet_ = true;
  context_.platform.share(text_ ? *text_ : "", file_name, png);
}

void Message::copy() {
  copied_.clear();
  if (context_.platform.copy_text(*text_)) {
    copied_ = *text_;
    context_.platform.announce("Copied");
  } else {
    show_uncopied(context_.requests, *text_);
  }
}

}  // namespace rockfall::app::screens
