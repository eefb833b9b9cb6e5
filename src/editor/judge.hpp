// The live verdict on the cave and level being edited, which is searched for in slices.
#pragma once

#include <cstdint>
#include <memory>

#include "editor/draft.hpp"
#include "editor/finding.hpp"
#include "play/search.hpp"

namespace rockfall::editor {

class Judge {
 public:
  static constexpr play::Effort hurried_effort = 40'000;

  Judge();
  Judge(Judge&&) noexcept;
  Judge& operator=(Judge&&) noexcept;
  ~Judge();

  // Starts again if the draft has changed. It is cheap to call in every frame.
  void consider(const Draft& draft);
  // Returns whether the finding is final. A search that is slow to settle says `unknown` for the
  // time being, and goes on.
  bool work(play::Effort slice);
  // Works for as long as a person can be kept waiting, at most.
  void hurry();
  [[nodiscard]] const Finding& finding() const { return finding_; }

 private:
  class Work;

  std::uint64_t revision_ = 0;
  Finding finding_;
  std::unique_ptr<Work> work_;
};

}  // namespace rockfall::editor
