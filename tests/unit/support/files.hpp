// The files that tests read. Paths are from tests/, where they run.
#pragma once

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
#include <string>

namespace rockfall::test {

// The community's caves and their traces, which may be absent.
inline const std::string community_folder = "../../shared/classic/";

inline std::string contents_of(const std::string& path) {
  const std::ifstream stream(path, std::ios::binary);
  EXPECT_TRUE(stream) << path;
  return (std::ostringstream() << stream.rdbuf()).str();
}

}  // namespace rockfall::test
