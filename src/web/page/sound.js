const soundRate = 48000;

/** Keeps a little of the game's mix queued ahead. A worklet would need shared memory, and so headers from the host. */
class Speaker {
  context = new AudioContext({ sampleRate: soundRate });
  /** The frame of the context's clock up to which sound is queued. */
  queuedTo = 0;

  /**
   * @param {(frames: number) => Float32Array} mix gives pairs of left and right
   * @param {number} frameSeconds
   */
  feed(mix, frameSeconds) {
    if (this.context.state !== "running") return;
    const now = Math.ceil(this.context.currentTime * soundRate);
    const lead = Math.min(0.04 + 2 * frameSeconds, 0.25);
    if (this.queuedTo < now) this.queuedTo = now + 512;
    const frames = Math.floor(now + lead * soundRate - this.queuedTo);
    if (frames < 256) return;
    const pairs = mix(frames);
    const buffer = this.context.createBuffer(2, frames, soundRate);
    for (const channel of [0, 1]) {
      const samples = buffer.getChannelData(channel);
      for (let frame = 0; frame < frames; frame++) samples[frame] = pairs[2 * frame + channel];
    }
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start(this.queuedTo / soundRate);
    this.queuedTo += frames;
  }
}
