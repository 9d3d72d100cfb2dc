import {http,HttpResponse} from 'msw'; import {setupServer} from 'msw/node';
const t=async(n,f,k=1)=>{const c=process.cpuUsage(),s=performance.now();let r;for(let i=0;i<k;i++) r=await f();const u=process.cpuUsage(c);console.log(n,((performance.now()-s)/k).toFixed(2),'cpu',((u.user+u.system)/1000/k).toFixed(2));return r};
const {createSandbox}=await t('import',()=>import('brainkit-sandbox'));
const s=await t('first',()=>createSandbox());
await t('second',()=>createSandbox());
await t('again',()=>createSandbox(),10);
await t('reset',()=>s.reset(),100);
const list=async()=>(await s.fetch('/v1/collections',{headers:{authorization:'Bearer bf_api_demo'}})).json();
const body=await list(); const m=setupServer(http.get('http://localhost/v1/collections',()=>HttpResponse.json(body))); m.listen({onUnhandledRequest:'error'});
for(let i=0;i<3;i++){await t('list',list,1000); if(!process.argv[2]) await t('msw',async()=>(await fetch('http://localhost/v1/collections',{headers:{authorization:'Bearer bf_api_demo'}})).json(),1000)}
