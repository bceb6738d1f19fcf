// For scripts/platforms. The macOS sound crate makes its bindings from Apple's headers, which only a
// Mac has. These declarations let it pass a type check elsewhere. Nothing may be linked against them.
#pragma once

typedef int OSStatus;
typedef struct Queue *AudioQueueRef;
typedef struct { void *mAudioData; unsigned mAudioDataByteSize; } *AudioQueueBufferRef;
typedef struct {
  double mSampleRate;
  unsigned mFormatID, mFormatFlags, mBytesPerPacket, mFramesPerPacket, mBytesPerFrame, mChannelsPerFrame, mBitsPerChannel, mReserved;
} AudioStreamBasicDescription;

enum { noErr, kAudioFormatLinearPCM, kLinearPCMFormatFlagIsSignedInteger, kLinearPCMFormatFlagIsPacked };

OSStatus AudioQueueNewOutput(const AudioStreamBasicDescription *, void (*)(void *, AudioQueueRef, AudioQueueBufferRef), void *, void *, const void *, unsigned, AudioQueueRef *);
OSStatus AudioQueueAllocateBuffer(AudioQueueRef, unsigned, AudioQueueBufferRef *);
OSStatus AudioQueueEnqueueBuffer(AudioQueueRef, AudioQueueBufferRef, unsigned, const void *);
OSStatus AudioQueueStart(AudioQueueRef, const void *);
OSStatus AudioQueueStop(AudioQueueRef, unsigned char);
OSStatus AudioQueueDispose(AudioQueueRef, unsigned char);
