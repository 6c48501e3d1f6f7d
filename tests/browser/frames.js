// Decodes exported files with the browser's own decoders, and compares what they show.

/** Gives the page `decode`, whose functions take base64, and `difference`. */
export function installDecoders(page) {
  return page.evaluate(() => {
    const [width, height] = [480, 270];
    const blobOf = (base64, type) =>
      new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))], { type });
    const pixelsOf = (source) => {
      // By way of a copy at its own size, since a drawing would be scaled unlike a bitmap.
      const whole = new OffscreenCanvas(width * 4, height * 4).getContext("2d");
      whole.drawImage(source, 0, 0, width * 4, height * 4);
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.imageSmoothingQuality = "high";
      context.drawImage(whole.canvas, 0, 0, width, height);
      return context.getImageData(0, 0, width, height).data;
    };
    const once = (target, type) =>
      new Promise((resolve, reject) => {
        target.addEventListener(type, resolve, { once: true });
        target.onerror = () => reject(new Error("The file cannot be decoded."));
      });

    window.decode = {
      async image(base64, type) {
        const image = new Image();
        image.src = URL.createObjectURL(blobOf(base64, type));
        await image.decode();
        return pixelsOf(image);
      },
      /** The pictures at these times, in seconds. */
      async gif(base64, times) {
        const type = "image/gif";
        const decoder = new ImageDecoder({ type, data: await blobOf(base64).arrayBuffer() });
        await decoder.tracks.ready;
        const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
        const pictures = [];
        let elapsed = 0;
        for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          elapsed += image.duration;
          while (times[pictures.length] * 1e6 < elapsed) pictures.push(pixelsOf(image));
          image.close();
        }
        return { pictures, seconds: elapsed / 1e6, loops: repetitionCount === Infinity };
      },
      async video(base64, times) {
        const video = document.createElement("video");
        video.src = URL.createObjectURL(blobOf(base64));
        await once(video, "loadeddata");
        const pictures = [];
        for (const time of times) {
          video.currentTime = time;
          await once(video, "seeked");
          pictures.push(pixelsOf(video));
        }
        return { pictures, seconds: video.duration };
      },
    };

    /** How many pixels plainly differ. */
    window.difference = (one, other) => {
      let count = 0;
      for (let at = 0; at < one.length; at += 4) {
        count += [at, at + 1, at + 2].some((index) => Math.abs(one[index] - other[index]) > 48);
      }
      return count;
    };
  });
}
