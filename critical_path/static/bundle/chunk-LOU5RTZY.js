import{p as e,u as r}from"./chunk-KX7GCYXS.js";var f=t=>({waiting:async()=>(await e(t).all("receipts")).filter(i=>!i.refusedAt),deliver:r});export{f as a};
//# sourceMappingURL=chunk-LOU5RTZY.js.map
