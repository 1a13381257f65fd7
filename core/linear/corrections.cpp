#include "linear/corrections.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace featureboost {
namespace {

constexpr std::size_t most_updates = 8;

}  // namespace

void Corrections::add(const Matrix& step, Matrix product) {
  if (updates_.size() == adopted_ + most_updates) updates_.erase(updates_.begin() + adopted_);
  const double curvature = dot(step, product);
  if (curvature > 0) updates_.push_back({step, std::move(product), curvature});
}

void Corrections::adopt() {
  adopted_ = std::min(updates_.size(), most_updates);
  updates_.erase(updates_.begin(), updates_.end() - adopted_);
}

void Corrections::clear() {
  updates_.clear();
  adopted_ = 0;
}

Matrix Corrections::apply(Matrix residual, const std::function<void(Matrix&)>& solve) const {
  std::array<double, most_updates> shares{};
  for (std::size_t k = adopted_; k-- > 0;) {
    const auto& [step, product, curvature] = updates_[k];
    shares[k] = dot(step, residual) / curvature;
    residual += -shares[k] * product;
  }
  solve(residual);
  for (std::size_t k = 0; k < adopted_; ++k) {
    const auto& [step, product, curvature] = updates_[k];
    residual += (shares[k] - dot(product, residual) / curvature) * step;
  }
  return residual;
}

}  // namespace featureboost
