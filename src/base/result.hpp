// A value, or the reason why there is none. The library throws nothing.
#pragma once

#include <string>
#include <utility>
#include <variant>

namespace rockfall {

struct Error {
  std::string message;  // What was found, and what would do.
  int line = 0;         // From 1; 0 where no line is to blame.

  bool operator==(const Error&) const = default;
};

template <typename Value>
class [[nodiscard]] Result {
 public:
  // Implicit, so that a function can return either a value or an error.
  Result(Value value) : held_(std::move(value)) {}
  Result(Error error) : held_(std::move(error)) {}

  explicit operator bool() const { return held_.index() == 0; }
  Value& operator*() { return std::get<Value>(held_); }
  const Value& operator*() const { return std::get<Value>(held_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }
  [[nodiscard]] const Error& error() const { return std::get<Error>(held_); }

 private:
  std::variant<Value, Error> held_;
};

}  // namespace rockfall
