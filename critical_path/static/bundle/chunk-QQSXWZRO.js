import{p as e,u as r}from"./chunk-FD56SN6O.js";var f=t=>({waiting:async()=>(await e(t).all("receipts")).filter(i=>!i.refusedAt),deliver:r});export{f as a};
//# sourceMappingURL=chunk-QQSXWZRO.js.map
