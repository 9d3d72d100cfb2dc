// Dredd loads this in its own process. Each hook sends its data to run.ts, and takes over the changes that come back.
const hooks = require('hooks');

for (const hook of ['beforeEach', 'beforeEachValidation', 'afterEach', 'afterAll']) {
  hooks[hook]((data, done) => {
    process.once('message', (changed) => {
      Object.assign(data, changed);
      done();
    });
    process.send({ hook, data });
  });
}
