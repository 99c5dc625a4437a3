/** Reloads the page, and returns a function that gives all that dsh has answered or pushed to it since. */
export async function recordResponses(page) {
  const url = page.url()
  await page.goto('about:blank')
  const received = []
  page.on('requestfinished', (request) => {
    if (request.resourceType() === 'fetch') received.push(request.response().then((response) => response.text()))
  })
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(String(payload))))
  await page.goto(url)
  return async () => {
    page.removeAllListeners('requestfinished')
    return (await Promise.all(received)).join('\n')
  }
}
