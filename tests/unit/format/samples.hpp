// Cave files as text, and ways to alter them, for the tests of the format.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "base/result.hpp"
#include "support/files.hpp"

namespace rockfall::test {

inline std::string data_file(const std::string& name) {
  return contents_of("data/" + name);
}

// Every occurrence, of which there must be one at least.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  EXPECT_NE(text.find(from), std::string::npos) << from;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) {
    all += text;
  }
  return all;
}

template <typename Value>
testing::AssertionResult refused(const Result<Value>& result, int line, const std::string& words) {
  if (result) {
    return testing::AssertionFailure() << "it was accepted";
  }
  const Error& error = result.error();
  if (error.line != line || error.message.find(words) == std::string::npos) {
    return testing::AssertionFailure() << "line " << error.line << ": " << error.message;
  }
  return testing::AssertionSuccess();
}

}  // namespace rockfall::test
