// A stand-in for NVIDIA's driver library, for tests: the real host code calls it, and it runs the real
// kernel source on the CPU. It is no back end. These variables say what it pretends to be:
//
//   EMULATED_CARDS      for each card "MAJOR,SHARED_KIB,CACHE_KIB,FREE_MIB", with spaces between cards
//   EMULATED_DRIVER     the CUDA version, as 12010 is 12.1
//   EMULATED_BUSY       the number of a card that another process holds for itself
//   EMULATED_FAIL_FROM  from this wave on, counting from 1, every launch fails
//   EMULATED_FLIP_FROM  from this wave on, each wave's first sum is wrong by another amount
//   EMULATED_LOSE_FROM  from this wave on, the sparse join loses an add in each launch
//   EMULATED_LOG        a file that gets a line "CARD KERNEL" for each launch
#include <dlfcn.h>
#include <sys/mman.h>

#include <cstdio>
#include <map>
#include <mutex>
#include <sstream>
#include <string>

#include "threads.h"

#include "../kernels/all.cu"

namespace {
enum Result { SUCCESS, INVALID = 1, NO_MEMORY = 2, BUSY = 46, NO_DEVICE = 100, NO_CONTEXT = 201, NOT_FOUND = 500, FAILED = 719 };
struct Card { int major, shared_kib, cache_kib; size_t free_mib; };
struct Function { std::string name; fibers::Kernel kernel; unsigned most_shared; };
// Each load has functions of its own, so that one user of a card does not set another's limits.
struct Module { std::string ptx; std::map<std::string, Function> functions; };

std::mutex one_at_a_time;
std::map<u64, size_t> allocations;
long wave = 1;
thread_local long current = -1;

long setting(const char* name, long otherwise) { return getenv(name) ? atol(getenv(name)) : otherwise; }
bool has_begun(const char* fault) { return getenv(fault) && wave >= setting(fault, 0); }

std::vector<Card> cards() {
    std::istringstream words(getenv("EMULATED_CARDS") ?: "9,227,51200,2048 8,99,8,2048");
    std::vector<Card> all;
    for (std::string word; words >> word;) {
        Card& card = all.emplace_back();
        if (sscanf(word.c_str(), "%d,%d,%d,%zu", &card.major, &card.shared_kib, &card.cache_kib, &card.free_mib) != 4) abort();
    }
    return all;
}

// Whether the calling thread has a context, and these bytes lie in one allocation.
Result allows(u64 address, size_t bytes) {
    std::lock_guard lock(one_at_a_time);
    auto after = allocations.upper_bound(address);
    if (current < 0) return NO_CONTEXT;
    return after != allocations.begin() && (--after, address + bytes <= after->first + after->second) ? SUCCESS : INVALID;
}
}  // namespace

extern "C" {
Result cuInit(unsigned) { return cards().empty() ? NO_DEVICE : SUCCESS; }
Result cuDriverGetVersion(int* version) { return *version = setting("EMULATED_DRIVER", 12010), SUCCESS; }
Result cuDeviceGetCount(int* count) { return *count = cards().size(), SUCCESS; }
Result cuDeviceGet(int* device, int number) { return *device = number, SUCCESS; }

Result cuGetErrorString(int result, const char** text) {
    static const std::map<int, const char*> texts = {
        {NO_MEMORY, "out of memory"},
        {BUSY, "CUDA-capable device(s) is/are busy or unavailable"},
        {NO_DEVICE, "no CUDA-capable device is detected"},
        {FAILED, "unspecified launch failure"},
    };
    return *text = texts.count(result) ? texts.at(result) : "the emulation refuses this call", SUCCESS;
}

Result cuDeviceGetName(char* name, int room, int device) {
    return snprintf(name, room, "Emulated sm_%d0", cards().at(device).major), SUCCESS;
}

Result cuDeviceGetAttribute(int* value, int attribute, int device) {
    enum { PROCESSORS = 16, CACHE_BYTES = 38, MAJOR = 75, MINOR = 76, MOST_SHARED_BYTES = 97 };
    const Card card = cards().at(device);
    const std::map<int, int> values = {
        {PROCESSORS, 1}, {CACHE_BYTES, card.cache_kib << 10}, {MAJOR, card.major}, {MINOR, 0}, {MOST_SHARED_BYTES, card.shared_kib << 10},
    };
    return values.count(attribute) ? (*value = values.at(attribute), SUCCESS) : INVALID;
}

// A context is its card's number, plus one.
Result cuDevicePrimaryCtxRetain(long* context, int device) {
    return setting("EMULATED_BUSY", -1) == device ? BUSY : (*context = device + 1, SUCCESS);
}
Result cuDevicePrimaryCtxRelease_v2(int) { return SUCCESS; }
Result cuCtxSetCurrent(long context) { return current = context - 1, SUCCESS; }

Result cuMemGetInfo_v2(size_t* free, size_t* total) {
    return current < 0 ? NO_CONTEXT : (*free = *total = cards().at(current).free_mib << 20, SUCCESS);
}

Result cuMemAlloc_v2(u64* address, size_t bytes) {
    std::lock_guard lock(one_at_a_time);
    if (current < 0) return NO_CONTEXT;
    if (bytes > cards().at(current).free_mib << 20) return NO_MEMORY;
    void* at = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return at == MAP_FAILED ? NO_MEMORY : (allocations[*address = u64(at)] = bytes, SUCCESS);
}

Result cuMemFree_v2(u64 address) {
    std::lock_guard lock(one_at_a_time);
    return munmap((void*)address, allocations.at(address)), allocations.erase(address), SUCCESS;
}

Result cuMemcpyHtoD_v2(u64 to, const void* from, size_t bytes) { return allows(to, bytes) ?: (memcpy((void*)to, from, bytes), SUCCESS); }
Result cuMemcpyDtoH_v2(void* to, u64 from, size_t bytes) { return allows(from, bytes) ?: (memcpy(to, (void*)from, bytes), SUCCESS); }
Result cuMemsetD8_v2(u64 at, unsigned char value, size_t bytes) { return allows(at, bytes) ?: (memset((void*)at, value, bytes), SUCCESS); }

// Kernels are this library's own functions. Each must be in the PTX that was loaded too.
Result cuModuleLoadData(Module** module, const char* ptx) {
    return current < 0 ? NO_CONTEXT : (*module = new Module{ptx, {}}, SUCCESS);
}
Result cuModuleUnload(Module* module) { return delete module, SUCCESS; }

Result cuModuleGetFunction(Function** function, Module* module, const char* name) {
    std::lock_guard lock(one_at_a_time);
    if (!module->functions.count(name)) {
        if (module->ptx.find(".entry " + std::string(name) + "(") == std::string::npos) return NOT_FOUND;
        Dl_info own;
        dladdr((void*)list_halves, &own);
        void* library = dlopen(own.dli_fname, RTLD_NOW | RTLD_NOLOAD);
        module->functions[name] = {name, (fibers::Kernel)dlsym(library, name), 48 << 10};
    }
    return (*function = &module->functions[name])->kernel ? SUCCESS : NOT_FOUND;
}

Result cuFuncSetAttribute(Function* function, int attribute, int bytes) {
    constexpr int MOST_DYNAMIC_SHARED_BYTES = 8;
    if (attribute != MOST_DYNAMIC_SHARED_BYTES || bytes > cards().at(current).shared_kib << 10) return INVALID;
    return function->most_shared = bytes, SUCCESS;
}

Result cuLaunchKernel(Function* function, u32 x, u32 y, u32 z, u32 threads, u32, u32, u32 bytes, void*, void*** arguments, void**) {
    std::lock_guard lock(one_at_a_time);
    if (current < 0) return NO_CONTEXT;
    if (!x || !y || !z || max(y, z) > 65535 || threads > 1024 || bytes > function->most_shared) return INVALID;
    if (has_begun("EMULATED_FAIL_FROM")) return FAILED;
    if (const char* path = getenv("EMULATED_LOG")) {
        FILE* log = fopen(path, "a");
        fprintf(log, "%ld %s\n", current, function->name.c_str());
        fclose(log);
    }
    adds_to_lose = has_begun("EMULATED_LOSE_FROM");
    if (!fibers::run(function->kernel, *arguments[0], {x, y, z}, threads, bytes)) return FAILED;
    if (function->name != "sum_terms") return SUCCESS;
    if (has_begun("EMULATED_FLIP_FROM")) ((Term*)*arguments[0])->sums[0][0] += wave;
    wave++;
    return SUCCESS;
}
}
