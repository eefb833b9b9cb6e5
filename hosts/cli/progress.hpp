// A line on the terminal that counts caves or frames while long work goes on.
#pragma once

#include <chrono>
#include <string_view>

namespace rockfall::cli {

// Silent for quick work, and whenever standard error is not a terminal.
class Progress {
 public:
  Progress(std::string_view activity, int total, std::string_view unit = "cave");
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { hide(); }

  void show(int position);
  // Call before printing anything else.
  void hide();

 private:
  std::string_view activity_;
  std::string_view unit_;
  int total_;
  bool on_terminal_;
  bool visible_ = false;
  std::chrono::steady_clock::time_point due_;
};

}  // namespace rockfall::cli
