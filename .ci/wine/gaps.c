// What Wine 8 lacks, as the bcryptprimitives.dll that every Rust program loads.

#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
    return SystemFunction036(buffer, (ULONG)length);
}

// Wine starts a stack with its guard page at the very end, so an overflow leaves a handler no room,
// whatever was guaranteed. From higher up it moves the page down as Windows does.
BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, LPVOID reserved) {
    (void)self, (void)reserved;
    ULONG_PTR low, high;
    DWORD before;
    GetCurrentThreadStackLimits(&low, &high);
    if ((reason == DLL_PROCESS_ATTACH || reason == DLL_THREAD_ATTACH) && high - low >= 256 << 20) {
        VirtualProtect((void*)(low + (1 << 20)), 1, PAGE_READWRITE | PAGE_GUARD, &before);
    }
    return TRUE;
}
