// A message with a link, and the buttons that hand it to a friend.
#pragma once

#include <string>

#include "format/code.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {

class Message {
 public:
  explicit Message(ScreenContext& context) : context_(context) {}

  // The words come first, and end with a line break. The link is always the last line. Where the
  // game has no address, that is only the code.
  void write(const std::string& words, const Result<std::string>& code);
  // An error says why there is no link.
  [[nodiscard]] const Result<std::string>& text() const { return text_; }

  // `holds` is what the link holds, as in "cave".
  [[nodiscard]] std::string subtitle(std::string_view holds) const;
  // Says if there is no link, or if it is too long for some chats.
  void say_how_it_fits(MenuBuilder& menu) const;
  // These are the last buttons of the bar. There are none without a link.
  void offer_to_send(MenuBuilder& menu);
  // Opens the system's share sheet, with a picture if one is given.
  void send(std::string_view file_name = {}, std::string_view png = {});

 private:
  [[nodiscard]] bool is_code() const { return context_.platform.address().empty(); }
  void copy();

  ScreenContext& context_;
  Result<std::string> text_ = std::string();
  std::string copied_;  // The text that was last copied.
  bool opened_sheet_ = false;
};

}  // namespace rockfall::app::screens
