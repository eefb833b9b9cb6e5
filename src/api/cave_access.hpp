// What lies behind a public cave, for the files that implement the public face.
#pragma once

#include <utility>

#include "cave/cave.hpp"
#include "format/bdcff.hpp"
#include "rockfall/cave.hpp"

namespace rockfall::api {

struct Cave::Data {
  rockfall::Cave cave;
  format::Section section;  // Complete in itself: it inherits nothing.
};

struct CaveAccess {
  static Cave wrap(rockfall::Cave cave, format::Section section) {
    return Cave(std::make_shared<Cave::Data>(Cave::Data{std::move(cave), std::move(section)}));
  }
  static const rockfall::Cave& cave(const Cave& face) { return face.data_->cave; }
  static const format::Section& section(const Cave& face) { return face.data_->section; }
};

}  // namespace rockfall::api
