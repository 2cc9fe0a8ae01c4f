/** @file Reads server-sent events from a response, since EventSource cannot POST. */

/**
 * @param {ReadableStream<BufferSource>} body
 * @returns {AsyncGenerator<{name: string, data: any}>}
 */
export async function* readEvents(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unfinished + chunk.value).split('\n\n');
    unfinished = blocks.pop() ?? '';
    for (const block of blocks) {
      const name = /^event: ?(.*)$/m.exec(block);
      const data = /^data: ?([^\n]*)/m.exec(block);
      if (name && data) {
        yield { name: name[1], data: JSON.parse(data[1]) };
      }
    }
  }
}
