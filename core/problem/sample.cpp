#include "problem/sample.hpp"

namespace featureboost {

double Labels::mean(const std::vector<double>& values, Rows positions) const {
  double sum = 0;
  double weight = 0;
  for (const std::uint32_t position : positions) {
    sum += weights[position] * values[position];
    weight += weights[position];
  }
  return sum / weight;
}

std::vector<std::vector<std::uint32_t>> Labels::group_members() const {
  std::vector<std::vector<std::uint32_t>> members;
  for (std::uint32_t i = 0; i < size(); ++i) {
    const std::uint32_t group = groups.empty() ? 0 : groups[i];
    if (group >= members.size()) members.resize(group + 1);
    members[group].push_back(i);
  }
  std::erase_if(members, [](const auto& rows) { return rows.empty(); });
  return members;
}

Sample Sample::subset(const std::vector<bool>& marks, bool wanted) const {
  Sample part = *this;
  const auto filter = [&](auto& items) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (marks[i] == wanted) items[kept++] = items[i];
    }
    items.resize(kept);
  };
  filter(part.rows);
  filter(part.labels.y);
  filter(part.labels.weights);
  filter(part.labels.groups);
  return part;
}

}  // namespace featureboost
