// Eigen's vector loops begin at the first aligned element, so their rounding depends on where an
// array starts. WebAssembly's malloc aligns to 8 bytes. Aligning to 16 makes every run give the
// same bits.

#include <cstdlib>
#include <new>

void* operator new(std::size_t size) {
  void* memory = nullptr;
  if (posix_memalign(&memory, 16, size) != 0) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
