// The data behind a public `Cave`, for the files that implement the public headers.
#pragma once

#include <utility>

#include "cave/any/any_cave.hpp"
#include "format/bdcff.hpp"
#include "rockfall/cave.hpp"

namespace rockfall::api {

struct Cave::Data {
  AnyCave cave;
  format::Section section;                         // Under our own rules, it inherits nothing.
  std::shared_ptr<const format::Section> wrapper;  // What a classic cave needs round it in a file.
};

struct CaveAccess {
  static Cave wrap(AnyCave cave, format::Section section,
                   std::shared_ptr<const format::Section> wrapper = nullptr) {
    return Cave(std::make_shared<Cave::Data>(
        Cave::Data{std::move(cave), std::move(section), std::move(wrapper)}));
  }
  static const AnyCave& cave(const Cave& face) { return face.data_->cave; }
  static const format::Section* wrapper(const Cave& face) { return face.data_->wrapper.get(); }
  static const format::Section& section(const Cave& face) { return face.data_->section; }
};

}  // namespace rockfall::api
