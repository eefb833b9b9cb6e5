// The names of all that a classic cave needs and the engine lacks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rockfall::format {

class Causes {
 public:
  void add(std::string_view name);
  void withdraw_named(std::string_view name);
  // A cause that is withdrawn if a later line gives the same setting another value. The address of
  // the setting's field in the cave tells which setting it is.
  void add(std::string_view name, const void* field);
  void withdraw(const void* field);

  [[nodiscard]] bool empty() const { return causes_.empty(); }
  // Each name once, in alphabetical order, and safe to print.
  [[nodiscard]] std::string listed() const;

 private:
  struct Cause {
    std::string_view name;
    const void* field = nullptr;
  };

  std::vector<Cause> causes_;
};

}  // namespace rockfall::format
