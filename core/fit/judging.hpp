// Hands a request whose two models are trained to the code that measures them.

#pragma once

#include <vector>

#include "explain/study.hpp"
#include "fit/trainer.hpp"

namespace featureboost {

// About the boosted output. The request must outlive the study.
[[nodiscard]] Study study_of(const Request& request);

// Queues the metrics that suit the loss, the main one first. The arguments must outlive the work.
void judge_request(Work& work, const Request& request, std::vector<Metric>& metrics,
                   std::vector<Note>& notes);

}  // namespace featureboost
